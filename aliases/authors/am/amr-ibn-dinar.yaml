id: amr-ibn-dinar
name:
  ar: عمرو بن دينار
  en: Amr ibn Dinar
  translit: ʻAmr ibn Dīnār
died: 126
prominence: 3
fields:
  - traditionist
  - jurist
regions:
  - hijaz
aliases:
  nisba:
    - المكي
ids:
  tdv: amr-b-dinar
sources:
  - work: taqrib
    at: "5024"
    for:
      - name
      - died
  - work: tdv
    at: amr-b-dinar
    for:
      - name
      - died
review:
  status: model-labelled
