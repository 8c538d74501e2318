id: ibn-muti
name:
  ar: ابن معطي
  en: Ibn Mu'ti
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
