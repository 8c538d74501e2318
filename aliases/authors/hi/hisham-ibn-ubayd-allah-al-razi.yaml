id: hisham-ibn-ubayd-allah-al-razi
name:
  ar: هشام بن عبيد الله الرازي
  en: Hisham ibn Ubayd Allah al-Razi
  translit: Hishām ibn ʻUbayd Allāh al-Rāzī
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - هشام بن عبيد الله
sources:
  - work: kahhala
    at: 13/149
    for:
      - name
    says:
      died: 201
  - work: hadiyya
    at: 2/508
    for:
      - name
    says:
      died: 201
review:
  status: model-labelled
