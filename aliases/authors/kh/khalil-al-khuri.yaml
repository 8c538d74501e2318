id: khalil-al-khuri
name:
  ar: خليل الخوري
  en: Khalil al-Khuri
  translit: Khalīl al-Khūrī
born: 1252
died: 1325
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - خليل بن جبرائيل بن يوحنا
sources:
  - work: kahhala
    at: 4/116
    for:
      - name
      - born
      - died
review:
  status: model-labelled
