id: khalid-muhammad-khalid
name:
  ar: خالد محمد خالد
  en: Khalid Muhammad Khalid
died: 1416
prominence: 3
ids:
  shamela: 440
review:
  status: model-labelled
