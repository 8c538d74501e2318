id: yaqub-al-huwayzi
name:
  ar: يعقوب الحويزي
  en: Ya'qub al-Huwayzi
died: 1148
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - يعقوب بن إبراهيم بن جمال الدين بن إبراهيم
  nisba:
    - الحويزي
sources:
  - work: kahhala
    at: 13/240
    for:
      - name
      - died
review:
  status: model-labelled
