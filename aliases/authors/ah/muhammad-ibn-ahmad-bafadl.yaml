id: muhammad-ibn-ahmad-bafadl
name:
  ar: محمد بن أحمد بافضل
  en: Muhammad ibn Ahmad Bafadl
born: 840
died: 903
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - محمد بن أحمد
  kunya:
    - أبو عبد الله
  laqab:
    - جمال الدين
  nisba:
    - السعدي
    - الحضرمي
    - العدني
sources:
  - work: kahhala
    at: 8/283
    for:
      - name
      - born
      - died
review:
  status: model-labelled
