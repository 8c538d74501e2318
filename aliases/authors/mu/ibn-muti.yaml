id: ibn-muti
name:
  ar: ابن معطي
  en: Ibn Mu'ti
born: 564
died: 628
prominence: 2
aliases:
  known-as:
    - ابن معط
  full:
    - يحيى بن عبد المعطي بن عبد النور
  kunya:
    - أبو الحسين
  laqab:
    - زين الدين
  nisba:
    - الزواوي
ids:
  viaf: "59070557"
  tdv: ibn-muti
sources:
  - work: kahhala
    at: 13/209
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/523
    for:
      - born
      - died
  - work: tdv
    at: ibn-muti
    for:
      - name
      - born
      - died
review:
  status: model-labelled
