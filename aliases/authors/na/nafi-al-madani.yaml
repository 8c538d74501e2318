id: nafi-al-madani
name:
  ar: نافع المدني
  en: Nafi al-Madani
  translit: Nāfiʻ al-Madanī
died: 169
prominence: 3
fields:
  - reciter
regions:
  - hijaz
aliases:
  full:
    - نافع بن عبد الرحمن بن أبي نعيم
ids:
  tdv: nafi-b-abdurrahman
sources:
  - work: taqrib
    at: "7077"
    for:
      - name
      - died
  - work: tdv
    at: nafi-b-abdurrahman
    for:
      - died
review:
  status: model-labelled
