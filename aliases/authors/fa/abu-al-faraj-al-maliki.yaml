id: abu-al-faraj-al-maliki
name:
  ar: أبو الفرج المالكي
  en: Abu al-Faraj al-Maliki
  translit: Abū al-Faraj al-Mālikī
died: 331
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عمر بن محمد
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 7/317
    for:
      - name
      - died
  - work: hadiyya
    at: 1/781
    for:
      - name
      - died
review:
  status: model-labelled
