id: abd-al-wajid-al-kutahi
name:
  ar: عبد الواجد الكوتاهي
  en: Abd al-Wajid al-Kutahi
died: 838
prominence: 1
school: hanafi
fields:
  - astronomer
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عبد الواجد بن محمد
  nisba:
    - المشهدي
sources:
  - work: kahhala
    at: 6/204
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/632
    for:
      - name
      - died
      - school
review:
  status: model-labelled
