id: umar-rida-kahhala
name:
  ar: عمر رضا كحالة
  en: Umar Rida Kahhala
died: 1408
prominence: 3
aliases:
  known-as:
    - كحالة
    - عمر كحالة
  full:
    - عمر بن رضا بن محمد راغب
  nisba:
    - الدمشقي
ids:
  shamela: 716
  openiti: 1408CumarKahhala
  wikidata: Q12228441
review:
  status: model-labelled
