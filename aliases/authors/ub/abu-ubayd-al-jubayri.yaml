id: abu-ubayd-al-jubayri
name:
  ar: أبو عبيد الجبيري
  en: Abu Ubayd al-Jubayri
died: 378
prominence: 1
school: maliki
regions:
  - andalus
aliases:
  full:
    - قاسم بن خلف بن فتح بن عبد الله بن جبير
  kunya:
    - أبو عبيد
  nisba:
    - الجبيري
ids:
  shamela: 2568
  openiti: 0378IbnKhalafJubayri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
