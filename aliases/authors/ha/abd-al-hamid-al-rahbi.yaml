id: abd-al-hamid-al-rahbi
name:
  ar: عبد الحميد الرحبي
  en: Abd al-Hamid al-Rahbi
died: 1247
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عبد الحميد بن عبد الله
  nisba:
    - الرحبي
    - البغدادي
sources:
  - work: kahhala
    at: 5/102
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/506
    for:
      - name
      - died
      - school
review:
  status: model-labelled
