id: abd-allah-al-tablawi
name:
  ar: عبد الله الطبلاوي
  en: Abd Allah al-Tablawi
died: 1027
prominence: 1
school: shafii
fields:
  - philologist
regions:
  - egypt
aliases:
  full:
    - عبد الله بن محمد بن عبد الله
  nisba:
    - الحسيني
    - المغربي
    - القاهري
sources:
  - work: kahhala
    at: 6/127
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/475
    for:
      - name
      - died
      - school
review:
  status: model-labelled
