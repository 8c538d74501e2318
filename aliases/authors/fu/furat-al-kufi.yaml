id: furat-al-kufi
name:
  ar: فرات الكوفي
  en: Furat al-Kufi
prominence: 2
regions:
  - iraq
aliases:
  full:
    - فرات بن إبراهيم
review:
  status: model-labelled
