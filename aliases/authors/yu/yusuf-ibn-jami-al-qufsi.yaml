id: yusuf-ibn-jami-al-qufsi
name:
  ar: يوسف بن جامع القفصي
  en: Yusuf ibn Jami al-Qufsi
born: 606
died: 682
prominence: 1
school: hanbali
fields:
  - reciter
regions:
  - iraq
aliases:
  full:
    - يوسف بن جامع بن أبي البركات
  kunya:
    - أبو إسحاق
  laqab:
    - جمال الدين
  nisba:
    - البغدادي
    - القفصي
sources:
  - work: kahhala
    at: 13/284
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/555
    for:
      - name
      - died
review:
  status: model-labelled
