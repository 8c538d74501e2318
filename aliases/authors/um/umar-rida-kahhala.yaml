id: umar-rida-kahhala
name:
  ar: عمر رضا كحالة
  en: Umar Rida Kahhala
  translit: ʻUmar Riḍā Kaḥḥālah
born: 1323
died: 1408
prominence: 3
regions:
  - syria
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
