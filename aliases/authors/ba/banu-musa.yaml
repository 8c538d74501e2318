id: banu-musa
name:
  ar: بنو موسى
  en: Banu Musa
  translit: Banū Mūsá
prominence: 3
regions:
  - iraq
aliases:
  known-as:
    - بنو موسى بن شاكر
ids:
  viaf: "46045337"
note: "Three brothers of third-century Baghdad who wrote together: Muhammad, Ahmad and al-Hasan."
review:
  status: model-labelled
