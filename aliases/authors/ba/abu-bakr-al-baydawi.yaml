id: abu-bakr-al-baydawi
name:
  ar: أبو بكر البيضاوي
  en: Abu Bakr al-Baydawi
  translit: Abū Bakr al-Bayḍāwī
died: 5th century
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - محمد بن أحمد بن العباس
  nisba:
    - الفارسي
sources:
  - work: kahhala
    at: 8/273
    for:
      - name
    says:
      died: 468
  - work: hadiyya
    at: 2/73
    for:
      - name
    says:
      died: 468
review:
  status: model-labelled
