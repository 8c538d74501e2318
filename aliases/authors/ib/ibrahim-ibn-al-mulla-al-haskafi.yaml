id: ibrahim-ibn-al-mulla-al-haskafi
name:
  ar: إبراهيم ابن الملا الحصكفي
  en: Ibrahim Ibn al-Mulla al-Haskafi
died: after 1030
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - إبراهيم بن أحمد
  nisba:
    - الحلبي
    - العباسي
sources:
  - work: kahhala
    at: 1/6
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/30
    for:
      - name
      - school
    says:
      died: 1030
review:
  status: model-labelled
