id: umar-tusun
name:
  ar: عمر طوسون
  en: Umar Tusun
  translit: ʻUmar Ṭūsūn
born: 1289
died: 1363
prominence: 2
fields:
  - historian
regions:
  - egypt
ids:
  openiti: 1363CumarTusun
sources:
  - work: kahhala
    at: 7/311
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1363CumarTusun
    for:
      - name
      - died
review:
  status: model-labelled
