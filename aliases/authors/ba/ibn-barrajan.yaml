id: ibn-barrajan
name:
  ar: ابن برجان
  en: Ibn Barrajan
  translit: Ibn Barrajān
died: 536
prominence: 3
fields:
  - sufi
  - exegete
regions:
  - andalus
aliases:
  full:
    - عبد السلام بن عبد الرحمن بن محمد
  kunya:
    - أبو الحكم
  nisba:
    - اللخمي
    - الإشبيلي
ids:
  tdv: ibn-berrecan
sources:
  - work: kahhala
    at: 5/226
    for:
      - name
      - died
  - work: hadiyya
    at: 1/570
    for:
      - name
      - died
  - work: tdv
    at: ibn-berrecan
    for:
      - name
      - died
review:
  status: model-labelled
