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
review:
  status: model-labelled
