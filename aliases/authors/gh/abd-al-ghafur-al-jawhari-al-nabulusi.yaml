id: abd-al-ghafur-al-jawhari-al-nabulusi
name:
  ar: عبد الغفور الجوهري النابلسي
  en: Abd al-Ghafur al-Jawhari al-Nabulusi
died: 1091
prominence: 1
school: shafii
fields:
  - grammarian
regions:
  - palestine
aliases:
  full:
    - عبد الغفور بن محمد
  nisba:
    - النابلسي
sources:
  - work: kahhala
    at: 5/270
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/588
    for:
      - name
      - died
      - school
review:
  status: model-labelled
