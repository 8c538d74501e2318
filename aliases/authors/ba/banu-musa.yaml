id: banu-musa
name:
  ar: بنو موسى
  en: Banu Musa
  translit: Banū Mūsá
prominence: 3
fields:
  - mathematician
  - astronomer
regions:
  - iraq
aliases:
  known-as:
    - بنو موسى بن شاكر
ids:
  viaf: "46045337"
  tdv: beni-musa
note: "Three brothers of third-century Baghdad who wrote together: Muhammad, Ahmad and al-Hasan."
sources:
  - work: tdv
    at: beni-musa
    for:
      - name
review:
  status: model-labelled
