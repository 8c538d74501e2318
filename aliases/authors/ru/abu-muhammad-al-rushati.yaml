id: abu-muhammad-al-rushati
name:
  ar: أبو محمد الرشاطي
  en: Abu Muhammad al-Rushati
  translit: Abū Muḥammad al-Rushāṭī
born: 466
died: 542
prominence: 2
fields:
  - traditionist
  - genealogist
regions:
  - andalus
aliases:
  full:
    - عبد الله بن علي بن عبد الله
  nisba:
    - اللخمي
ids:
  tdv: rusati
sources:
  - work: kahhala
    at: 6/90
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/456
    for:
      - name
      - born
    says:
      died: 543
  - work: tdv
    at: rusati
    for:
      - name
      - died
review:
  status: model-labelled
