id: ibn-arraq
name:
  ar: ابن عراق الكناني
  en: Ibn Arraq al-Kinani
born: 907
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
  - work: kahhala
    at: 7/218
    for:
      - born
      - died
  - work: hadiyya
    at: 1/746
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-arrak-ebul-hasan
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
