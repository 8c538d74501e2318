id: ibn-badrun
name:
  ar: ابن بدرون
  en: Ibn Badrun
  translit: Ibn Badrūn
died: after 608
prominence: 2
fields:
  - litterateur
  - historian
regions:
  - andalus
aliases:
  full:
    - عبد الملك بن عبد الله بن بدرون
  nisba:
    - الحضرمي
sources:
  - work: kahhala
    at: 6/184
    for:
      - name
    says:
      died: alive in 608
  - work: hadiyya
    at: 1/627
    for:
      - name
  - work: fihrist
    at: person_439864
    for:
      - name
review:
  status: model-labelled
