id: khalid-muhammad-khalid
name:
  ar: خالد محمد خالد
  en: Khalid Muhammad Khalid
  translit: Khālid Muḥammad Khālid
born: about 1339
died: 1416
prominence: 3
tradition: sunni
fields:
  - thinker
regions:
  - egypt
ids:
  shamela: 440
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
