id: ibrahim-ibn-muhammad-al-shirazi
name:
  ar: إبراهيم بن محمد الشيرازي
  en: Ibrahim ibn Muhammad al-Shirazi
died: 1070
prominence: 1
tradition: twelver
fields:
  - theologian
  - exegete
regions:
  - iran
aliases:
  full:
    - إبراهيم بن محمد بن إبراهيم
  nisba:
    - الشيرازي
sources:
  - work: kahhala
    at: 1/80
    for:
      - name
      - died
review:
  status: model-labelled
