id: abd-allah-ibn-zayd-al-urayqi
name:
  ar: عبد الله بن زيد العريقي
  en: Abd Allah ibn Zayd al-Urayqi
died: 640
prominence: 1
fields:
  - jurist
regions:
  - yemen
aliases:
  nisba:
    - العريقي
sources:
  - work: kahhala
    at: 6/55
    for:
      - name
      - died
  - work: hadiyya
    at: 1/460
    for:
      - name
      - died
review:
  status: model-labelled
