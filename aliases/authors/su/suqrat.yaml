id: suqrat
name:
  ar: سقراط
  en: Suqrat
  translit: Suqrāṭ
died: about 1052 BH
prominence: 4
regions:
  - europe
aliases:
  exonym:
    - Socrates
ids:
  viaf: "88039167"
review:
  status: model-labelled
