id: khalid-al-shayi
name:
  ar: خالد الشايع
  en: Khalid al-Shayi
prominence: 1
ids:
  shamela: 2608
review:
  status: model-labelled
