id: qasim-ibn-al-sabuni
name:
  ar: قاسم ابن الصابوني
  en: Qasim Ibn al-Sabuni
born: 383
died: 446
prominence: 1
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - قاسم بن إبراهيم بن قاسم بن يزيد بن يوسف
  nisba:
    - الأنصاري
    - الخزرجي
sources:
  - work: kahhala
    at: 8/92
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/827
    for:
      - name
      - born
      - died
review:
  status: model-labelled
