id: ibn-arraq
name:
  ar: ابن عراق الكناني
  en: Ibn Arraq al-Kinani
died: 963
prominence: 2
aliases:
  known-as:
    - ابن عراق
  full:
    - علي بن محمد بن علي
  kunya:
    - أبو الحسن
  laqab:
    - نور الدين
  nisba:
    - الكناني
ids:
  shamela: 722
  openiti: 0963IbnMuhammadIbnCiraqKanani
  tdv: ibn-arrak-ebul-hasan
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
