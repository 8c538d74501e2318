id: burhan-al-din-al-qirati
name:
  ar: برهان الدين القيراطي
  en: Burhan al-Din al-Qirati
born: 726
died: 781
prominence: 2
school: shafii
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن عبد الله بن محمد
  laqab:
    - برهان الدين
  nisba:
    - القيراطي
    - المصري
sources:
  - work: kahhala
    at: 1/38
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/17
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
