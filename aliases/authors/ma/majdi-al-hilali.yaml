id: majdi-al-hilali
name:
  ar: مجدي الهلالي
  en: Majdi al-Hilali
prominence: 1
regions:
  - egypt
ids:
  shamela: 2289
review:
  status: model-labelled
