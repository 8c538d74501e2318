id: ibn-al-labban-al-faradi
name:
  ar: ابن اللبان الفرضي
  en: Ibn al-Labban al-Faradi
  translit: Ibn al-Labbān al-Faraḍī
died: 402
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - ابن اللبان
  full:
    - محمد بن عبد الله بن الحسن
  kunya:
    - أبو الحسين
  nisba:
    - البصري
sources:
  - work: kahhala
    at: 10/207
    for:
      - name
      - died
  - work: hadiyya
    at: 2/59
    for:
      - name
      - died
review:
  status: model-labelled
