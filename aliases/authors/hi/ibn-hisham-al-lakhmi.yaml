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
  - work: kahhala
    at: 9/26
    for:
      - name
    says:
      died: 570
  - work: hadiyya
    at: 2/97
    for:
      - name
    says:
      died: 570
  - work: tdv
    at: ibn-hisam-el-lahmi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
