id: isa-ibn-dinar
name:
  ar: عيسى بن دينار
  en: Isa ibn Dinar
  translit: ʻĪsá ibn Dīnār
died: 212
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - عيسى بن دينار بن واقد
  kunya:
    - أبو محمد
  nisba:
    - الغافقي
    - القرطبي
ids:
  tdv: isa-b-dinar
sources:
  - work: kahhala
    at: 8/24
    for:
      - name
      - died
  - work: tdv
    at: isa-b-dinar
    for:
      - name
      - died
review:
  status: model-labelled
