refuse.not_at_your_orders: '{person} ~leaves that to you. To do it yourself, say "{deed}".'
