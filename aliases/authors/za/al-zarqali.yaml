id: al-zarqali
name:
  ar: الزرقالي
  en: al-Zarqali
  translit: al-Zarqālī
died: 493
prominence: 3
fields:
  - astronomer
regions:
  - andalus
aliases:
  known-as:
    - ابن الزرقالة
  full:
    - إبراهيم بن يحيى
  exonym:
    - Arzachel
    - Azarquiel
ids:
  viaf: "79050497"
  tdv: ibnuz-zerkale
sources:
  - work: tdv
    at: ibnuz-zerkale
    for:
      - died
review:
  status: model-labelled
