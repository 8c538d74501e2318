id: abd-allah-al-afyuni
name:
  ar: عبد الله الأفيوني
  en: Abd Allah al-Afyuni
died: 1154
prominence: 1
school: hanafi
fields:
  - litterateur
  - poet
regions:
  - syria
aliases:
  full:
    - عبد الله بن عمر بن محمد
  nisba:
    - الطرابلسي
sources:
  - work: kahhala
    at: 6/97
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/481
    for:
      - name
      - died
      - school
review:
  status: model-labelled
