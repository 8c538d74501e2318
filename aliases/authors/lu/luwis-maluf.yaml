id: luwis-maluf
name:
  ar: لويس معلوف
  en: Luwis Ma'luf
born: 1284
died: 1365
prominence: 2
aliases:
  known-as:
    - Louis Maalouf
  full:
    - لويس بن نقولا
  nisba:
    - اليسوعي
ids:
  wikidata: Q12237709
  viaf: "22683375"
sources:
  - work: kahhala
    at: 8/160
    for:
      - name
      - born
      - died
review:
  status: model-labelled
