id: abd-al-latif-razi-al-rumi
name:
  ar: عبد اللطيف رازي الرومي
  en: Abd al-Latif Razi al-Rumi
died: 1146
prominence: 1
fields:
  - litterateur
regions:
  - anatolia
aliases:
  full:
    - عبد اللطيف بن عبد الله
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 6/12
    for:
      - name
      - died
  - work: hadiyya
    at: 1/618
    for:
      - name
      - died
review:
  status: model-labelled
