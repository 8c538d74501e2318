id: mahdi-khan-al-astarabadi
name:
  ar: مهدي خان الأسترابادي
  en: Mahdi Khan al-Astarabadi
died: 12th century
prominence: 2
regions:
  - iran
ids:
  viaf: "163116756"
review:
  status: model-labelled
