id: khalid-al-juraysi
name:
  ar: خالد الجريسي
  en: Khalid al-Juraysi
prominence: 1
ids:
  shamela: 1308
review:
  status: model-labelled
