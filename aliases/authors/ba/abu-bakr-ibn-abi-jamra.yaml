id: abu-bakr-ibn-abi-jamra
name:
  ar: أبو بكر ابن أبي جمرة
  en: Abu Bakr Ibn Abi Jamra
born: 508
died: 599
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - محمد بن أحمد بن عبد الملك بن موسى بن أبي جمرة
  kunya:
    - أبو بكر
  nisba:
    - المرسي
    - الأموي
ids:
  tdv: ibn-ebu-cemre-ebu-bekir
sources:
  - work: kahhala
    at: 8/286
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ebu-cemre-ebu-bekir
    for:
      - name
      - died
review:
  status: model-labelled
