id: abd-al-samad-ibn-musa-al-qurtubi
name:
  ar: عبد الصمد بن موسى القرطبي
  en: Abd al-Samad ibn Musa al-Qurtubi
born: 433
died: 495
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - عبد الصمد بن موسى بن هذيل بن محمد
  nisba:
    - البكري
    - القرطبي
sources:
  - work: kahhala
    at: 5/237
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/573
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
