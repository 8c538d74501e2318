id: ali-ibn-qasim-al-hakami
name:
  ar: علي بن قاسم الحكمي
  en: Ali ibn Qasim al-Hakami
died: 640
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - علي بن قاسم
  kunya:
    - أبو الحسن
  nisba:
    - الحكمي
    - الزبيدي
sources:
  - work: kahhala
    at: 7/169
    for:
      - name
      - died
  - work: hadiyya
    at: 1/708
    for:
      - name
      - died
      - school
review:
  status: model-labelled
