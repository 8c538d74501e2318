id: ibn-nubata-al-sadi
name:
  ar: ابن نباتة السعدي
  en: Ibn Nubata al-Sa'di
born: 327
died: 405
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - عبد العزيز بن عمر بن محمد بن أحمد بن نباتة
  kunya:
    - أبو نصر
  nisba:
    - التميمي
    - السعدي
sources:
  - work: kahhala
    at: 5/255
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/577
    for:
      - name
      - born
      - died
review:
  status: model-labelled
