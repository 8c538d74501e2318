id: abd-allah-ibn-muhammad-baqushayr
name:
  ar: عبد الله بن محمد باقشير
  en: Abd Allah ibn Muhammad Baqushayr
died: 958
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد الله بن محمد بن حكم بن سهل بن عبد الله
  nisba:
    - الحضرمي
    - اليمني
sources:
  - work: kahhala
    at: 6/117
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/472
    for:
      - name
      - died
      - school
review:
  status: model-labelled
