id: al-lukki
name:
  ar: اللكي
  en: al-Lukki
died: 356
prominence: 1
aliases:
  full:
    - أحمد بن القاسم
  nisba:
    - المصري
ids:
  shamela: 1864
  openiti: 0356IbnQasimMisri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
