id: luwis-maluf
name:
  ar: لويس معلوف
  en: Luwis Ma'luf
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
review:
  status: model-labelled
