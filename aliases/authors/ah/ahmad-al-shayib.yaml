id: ahmad-al-shayib
name:
  ar: أحمد الشايب
  en: Ahmad al-Shayib
died: 14th century
prominence: 2
regions:
  - egypt
ids:
  shamela: 1498
review:
  status: model-labelled
