id: rifaa-al-tahtawi
name:
  ar: رفاعة الطهطاوي
  en: Rifa'a al-Tahtawi
died: 1290
prominence: 4
aliases:
  known-as:
    - الطهطاوي
  full:
    - رفاعة رافع بن بدوي بن علي
  nisba:
    - الطهطاوي
ids:
  shamela: 1397
  openiti: 1290RifacaTahtawi
  wikidata: Q981929
review:
  status: model-labelled
