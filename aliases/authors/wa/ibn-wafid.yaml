id: ibn-wafid
name:
  ar: ابن وافد
  en: Ibn Wafid
  translit: Ibn Wāfid
died: 467
prominence: 2
fields:
  - physician
regions:
  - andalus
aliases:
  full:
    - عبد الرحمن بن محمد بن عبد الكبير
  kunya:
    - أبو المطرف
  nisba:
    - اللخمي
ids:
  tdv: ibn-vafid
sources:
  - work: kahhala
    at: 5/180
    for:
      - name
      - died
  - work: hadiyya
    at: 1/517
    for:
      - name
    says:
      died: 460
  - work: tdv
    at: ibn-vafid
    for:
      - name
      - died
review:
  status: model-labelled
