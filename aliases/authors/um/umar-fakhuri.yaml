id: umar-fakhuri
name:
  ar: عمر فاخوري
  en: Umar Fakhuri
  translit: ʻUmar Fākhūrī
died: 1365
prominence: 2
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - عمر بن عبد الرحمن
ids:
  openiti: 1365CumarFakhuri
sources:
  - work: kahhala
    at: 7/288
    for:
      - name
      - died
  - work: openiti
    at: 1365CumarFakhuri
    for:
      - name
      - died
review:
  status: model-labelled
