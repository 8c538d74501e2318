id: ibn-al-hattab-al-razi
name:
  ar: ابن الحطاب الرازي
  en: Ibn al-Hattab al-Razi
died: 525
prominence: 1
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن إبراهيم
  kunya:
    - أبو عبد الله
  nisba:
    - الرازي
ids:
  shamela: 2274
  openiti: 0525IbnAhmadIbnHattabRazi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
