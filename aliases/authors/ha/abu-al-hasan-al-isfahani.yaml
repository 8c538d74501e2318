id: abu-al-hasan-al-isfahani
name:
  ar: أبو الحسن الأصفهاني
  en: Abu al-Hasan al-Isfahani
died: 1365
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  nisba:
    - الموسوي
review:
  status: model-labelled
