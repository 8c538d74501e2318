id: salih-ibn-al-siddiq-al-namazi
name:
  ar: صالح بن الصديق النمازي
  en: Salih ibn al-Siddiq al-Namazi
died: 975
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - صالح بن الصديق بن علي بن أحمد
  nisba:
    - الأنصاري
    - الخزرجي
sources:
  - work: kahhala
    at: 5/7
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/423
    for:
      - name
      - died
      - school
review:
  status: model-labelled
