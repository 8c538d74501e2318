id: muhammad-said-murad-al-ghazzi
name:
  ar: محمد سعيد مراد الغزي
  en: Muhammad Sa'id Murad al-Ghazzi
died: 1346
prominence: 1
fields:
  - jurist
regions:
  - palestine
  - syria
aliases:
  nisba:
    - الغزي
sources:
  - work: kahhala
    at: 10/40
    for:
      - name
      - died
review:
  status: model-labelled
