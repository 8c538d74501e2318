id: abu-ali-al-zujaji-al-tabari
name:
  ar: أبو علي الزجاجي الطبري
  en: Abu Ali al-Zujaji al-Tabari
died: about 400
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - الحسن بن محمد بن العباس
  kunya:
    - أبو علي
  nisba:
    - الزجاجي
    - الطبري
sources:
  - work: kahhala
    at: 3/284
    for:
      - name
      - died
      - school
review:
  status: model-labelled
