id: abu-al-husayn-al-jazzar
name:
  ar: أبو الحسين الجزار
  en: Abu al-Husayn al-Jazzar
  translit: Abū al-Ḥusayn al-Jazzār
born: 601
died: 679
prominence: 2
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - يحيى بن عبد العظيم بن يحيى
  laqab:
    - جمال الدين
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 13/207
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/525
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_90045377
    for:
      - name
review:
  status: model-labelled
