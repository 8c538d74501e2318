id: muhammad-abduh
name:
  ar: محمد عبده
  en: Muhammad Abduh
died: 1323
prominence: 4
aliases:
  full:
    - محمد عبده بن حسن خير الله
  nisba:
    - المصري
  epithet:
    - الأستاذ الإمام
ids:
  shamela: 1706
  openiti: 1323MuhammadCabduh
  wikidata: Q311826
review:
  status: model-labelled
