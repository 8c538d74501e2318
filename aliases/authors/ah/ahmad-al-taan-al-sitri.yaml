id: ahmad-al-taan-al-sitri
name:
  ar: أحمد آل طعان الستري
  en: Ahmad Al Ta'an al-Sitri
born: 1251
died: 1315
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - eastern-arabia
aliases:
  full:
    - أحمد بن صالح
  nisba:
    - الستري
    - البحراني
sources:
  - work: kahhala
    at: 1/252
    for:
      - name
      - born
      - died
review:
  status: model-labelled
