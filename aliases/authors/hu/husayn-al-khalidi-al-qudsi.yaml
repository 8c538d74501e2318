id: husayn-al-khalidi-al-qudsi
name:
  ar: حسين الخالدي القدسي
  en: Husayn al-Khalidi al-Qudsi
born: 1151
died: 1200
prominence: 1
school: hanafi
fields:
  - poet
regions:
  - palestine
aliases:
  full:
    - حسين بن محمد بن موسى بن محمود بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الخالدي
    - القدسي
sources:
  - work: kahhala
    at: 4/60
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/328
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
