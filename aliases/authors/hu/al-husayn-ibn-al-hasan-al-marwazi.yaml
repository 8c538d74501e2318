id: al-husayn-ibn-al-hasan-al-marwazi
name:
  ar: الحسين بن الحسن المروزي
  en: al-Husayn ibn al-Hasan al-Marwazi
died: 246
prominence: 1
aliases:
  known-as:
    - الحسين بن حرب
  full:
    - الحسين بن الحسن بن حرب
  kunya:
    - أبو عبد الله
  nisba:
    - السلمي
    - المروزي
ids:
  shamela: 291
  openiti: 0246HusaynMarwazi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
