id: ali-ibn-ahmad-al-wadi-ashi
name:
  ar: علي بن أحمد الوادي آشي
  en: Ali ibn Ahmad al-Wadi Ashi
born: 549
died: 609
prominence: 1
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - علي بن أحمد بن يوسف
  kunya:
    - أبو الحسن
  nisba:
    - الوادي آشي
sources:
  - work: kahhala
    at: 7/32
    for:
      - name
      - born
      - died
review:
  status: model-labelled
