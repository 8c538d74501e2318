id: walid-al-umawi
name:
  ar: وليد الأموي
  en: Walid al-Umawi
prominence: 1
ids:
  shamela: 1312
review:
  status: model-labelled
