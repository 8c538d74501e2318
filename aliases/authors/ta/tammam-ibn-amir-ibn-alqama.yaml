id: tammam-ibn-amir-ibn-alqama
name:
  ar: تمام بن عامر بن علقمة
  en: Tammam ibn Amir ibn Alqama
died: 283
prominence: 1
fields:
  - poet
  - statesman
regions:
  - andalus
aliases:
  full:
    - تمام بن عامر بن أحمد بن غالب
  nisba:
    - الثقفي
ids:
  tdv: ibn-alkame
sources:
  - work: tdv
    at: ibn-alkame
    for:
      - name
      - died
review:
  status: model-labelled
