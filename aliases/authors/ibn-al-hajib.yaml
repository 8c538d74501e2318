id: ibn-al-hajib
name:
  ar: ابن الحاجب
  en: Ibn al-Hajib
died: 646
prominence: 4
aliases:
  full:
    - عثمان بن عمر بن أبي بكر
  kunya:
    - أبو عمرو
  laqab:
    - جمال الدين
  nisba:
    - الكردي
    - المالكي
ids:
  shamela: 1685
  openiti: 0646IbnCumarIbnHajibKurdi
  wikidata: Q6533412
review:
  status: model-labelled
