id: suqrat
name:
  ar: سقراط
  en: Suqrat
  translit: Suqrāṭ
died: about 1052 BH
prominence: 4
fields:
  - philosopher
regions:
  - europe
aliases:
  exonym:
    - Socrates
ids:
  viaf: "88039167"
  tdv: sokrat
sources:
  - work: tdv
    at: sokrat
    for:
      - name
review:
  status: model-labelled
