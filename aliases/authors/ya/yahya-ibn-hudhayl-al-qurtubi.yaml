id: yahya-ibn-hudhayl-al-qurtubi
name:
  ar: يحيى بن هذيل القرطبي
  en: Yahya ibn Hudhayl al-Qurtubi
born: 305
died: 389
prominence: 2
fields:
  - poet
regions:
  - andalus
aliases:
  full:
    - يحيى بن هذيل بن عبد الملك بن هذيل بن إسماعيل
  kunya:
    - أبو بكر
  nisba:
    - التميمي
    - القرطبي
sources:
  - work: kahhala
    at: 13/235
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/518
    for:
      - name
      - died
review:
  status: model-labelled
