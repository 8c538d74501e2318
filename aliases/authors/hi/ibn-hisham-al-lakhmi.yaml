id: ibn-hisham-al-lakhmi
name:
  ar: ابن هشام اللخمي
  en: Ibn Hisham al-Lakhmi
died: 577
prominence: 2
aliases:
  full:
    - محمد بن أحمد بن هشام
  kunya:
    - أبو عبد الله
  nisba:
    - اللخمي
    - السبتي
ids:
  shamela: 2881
  openiti: 0577IbnHishamLakhmi
  tdv: ibn-hisam-el-lahmi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
