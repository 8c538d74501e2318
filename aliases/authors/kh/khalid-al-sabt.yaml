id: khalid-al-sabt
name:
  ar: خالد السبت
  en: Khalid al-Sabt
prominence: 2
regions:
  - arabia
aliases:
  full:
    - خالد بن عثمان
ids:
  shamela: 2009
review:
  status: model-labelled
