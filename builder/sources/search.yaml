description: >-
  Lower-case the text, take each match of token_pattern, drop stop_words, and cut the first of suffixes that leaves at
  least shortest_stem characters. A document is its title, a space and its text; a case's documents follow the world's.
  Score every document twice. First by BM25 with bm25_k1, bm25_b and idf = ln(1 + (N - df + 0.5) / (df + 0.5)), a
  repeated query token counting each time. Then by the cosine of bucket counts, a token's bucket being its MD5 as a
  big-endian integer modulo buckets; for this score the query's tokens, followed by their synonyms, are joined by spaces
  and tokenised again. Scale each score to 0..1 over all documents (all 0 if constant), average the two and round to 9
  decimals. Return the best `results` documents that score above 0, ties in list order.
token_pattern: "[a-z0-9]+"
stop_words: [a, am, an, and, are, as, at, be, been, but, by, can, do, does, for, from, had, has, have, how, i, if, in, is,
  it, me, my, "no", not, of, "on", or, our, please, so, that, the, them, they, this, to, was, we, were, what, with, "yes",
  you, your]
suffixes: [ing, ed, es, s]
shortest_stem: 3
synonyms:
  back: refund
  broken: damaged defective
  cancel: cancellation subscription
  late: shipping delivery
  login: sign-in account
  money: refund
  twice: duplicate
  warranty: coverage
bm25_k1: 1.2
bm25_b: 0.75
buckets: 512
results: 3
