id: khalid-al-mushayqih
name:
  ar: خالد المشيقح
  en: Khalid al-Mushayqih
prominence: 2
regions:
  - najd
aliases:
  full:
    - خالد بن علي
ids:
  shamela: 590
review:
  status: model-labelled
