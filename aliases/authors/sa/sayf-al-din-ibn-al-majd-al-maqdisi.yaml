id: sayf-al-din-ibn-al-majd-al-maqdisi
name:
  ar: سيف الدين ابن المجد المقدسي
  en: Sayf al-Din Ibn al-Majd al-Maqdisi
born: 605
died: 643
prominence: 1
school: hanbali
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - أحمد بن عيسى بن عبد الله بن أحمد بن محمد
  kunya:
    - أبو العباس
  laqab:
    - سيف الدين
  nisba:
    - المقدسي
    - الصالحي
sources:
  - work: kahhala
    at: 2/39
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
