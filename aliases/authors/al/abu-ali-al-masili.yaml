id: abu-ali-al-masili
name:
  ar: أبو علي المسيلي
  en: Abu Ali al-Masili
died: about 580
prominence: 1
fields:
  - jurist
  - theologian
regions:
  - maghrib
aliases:
  full:
    - حسن بن علي بن محمد
  kunya:
    - أبو علي
  nisba:
    - المسيلي
sources:
  - work: kahhala
    at: 3/262
    for:
      - name
      - died
review:
  status: model-labelled
