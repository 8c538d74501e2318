id: abu-al-abbas-al-ruyani
name:
  ar: أبو العباس الروياني
  en: Abu al-Abbas al-Ruyani
died: 450
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - أحمد بن محمد بن أحمد
  kunya:
    - أبو العباس
  nisba:
    - الروياني
    - الطبري
sources:
  - work: kahhala
    at: 2/69
    for:
      - name
      - died
review:
  status: model-labelled
