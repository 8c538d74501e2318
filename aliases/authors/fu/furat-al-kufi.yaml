id: furat-al-kufi
name:
  ar: فرات الكوفي
  en: Furat al-Kufi
died: 4th century
prominence: 2
regions:
  - iraq
aliases:
  full:
    - فرات بن إبراهيم
review:
  status: model-labelled
