id: umar-ibn-muhammad-al-razi
name:
  ar: عمر بن محمد الرازي
  en: Umar ibn Muhammad al-Razi
died: 728
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - عمر بن محمد بن عبد الله
  nisba:
    - الرازي
    - البغدادي
sources:
  - work: kahhala
    at: 7/312
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/789
    for:
      - name
      - died
      - school
review:
  status: model-labelled
