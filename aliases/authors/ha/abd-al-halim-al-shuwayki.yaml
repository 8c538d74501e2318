id: abd-al-halim-al-shuwayki
name:
  ar: عبد الحليم الشويكي
  en: Abd al-Halim al-Shuwayki
died: 1185
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - palestine
aliases:
  full:
    - عبد الحليم بن عبد الله
  nisba:
    - الشويكي
    - النابلسي
    - العكي
sources:
  - work: kahhala
    at: 5/97
    for:
      - name
      - school
  - work: hadiyya
    at: 1/505
    for:
      - name
      - died
      - school
review:
  status: model-labelled
