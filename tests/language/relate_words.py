"""Write the signatures that say how near words are in meaning.

    python -m tests.language.relate_words [MODEL]

It needs PyTorch and Transformers, which the game itself does not. Each bit of a signature says on
which side of a random plane the word's vector lies.
"""

import sys

import msgspec

from solo.language.lexicon import DATA, lexicon
from solo.language.relatedness import BITS, SIGNATURES, Signatures
from solo.language.words import regular_singular

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
BATCH = 512


def vocabulary(ranks):
    """The words that the game knows, commonest first. A word's rank is its place in the model's."""
    words = lexicon()
    known = {*(DATA / "english.txt").read_text("utf-8").split(), *words.everyday}
    known |= words.vocabulary | words.patterned | set(filter(words.is_english, ranks))
    kept = (w for w in known if w.isalpha() and w.isascii() and w[2:])
    kept = (w for w in kept if w == regular_singular(w) or regular_singular(w) not in known)
    return sorted(kept, key=lambda word: (ranks.get(word, len(ranks)), len(word), word))


def word_vectors(name, choose):
    """The words that `choose` picks, given the model's own, and a centred vector for each."""
    try:
        import torch
        from transformers import AutoModel, AutoTokenizer
    except ModuleNotFoundError as error:
        sys.exit(f"This needs {error.name}: pip install torch transformers")
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
    words, batches = choose(tokenizer.get_vocab()), []
    for at in range(0, len(words), BATCH):
        batch = tokenizer(words[at : at + BATCH], return_tensors="pt", padding=True)
        with torch.no_grad():
            batches.append((model(**batch)[0] * batch["attention_mask"][..., None]).sum(1))
    vectors = torch.nn.functional.normalize(torch.cat(batches))
    return words, vectors - vectors.mean(0)


def main(name=MODEL):
    words, vectors = word_vectors(name, vocabulary)
    import torch

    torch.manual_seed(0)
    planes = torch.nn.init.orthogonal_(torch.empty(vectors.shape[1], BITS))
    sides = (vectors @ planes > 0).reshape(-1, 8)
    bits = bytes((sides * 2 ** torch.arange(8)).sum(1).tolist())
    SIGNATURES.write_bytes(msgspec.msgpack.encode(Signatures(" ".join(words), bits)))
    print(f"{len(words)} words, {SIGNATURES.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main(*sys.argv[1:2])
