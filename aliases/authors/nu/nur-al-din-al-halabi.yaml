id: nur-al-din-al-halabi
name:
  ar: نور الدين الحلبي
  en: Nur al-Din al-Halabi
  translit: Nūr al-Dīn al-Ḥalabī
born: 975
died: 1044
prominence: 3
school: shafii
tradition: sunni
fields:
  - historian
regions:
  - egypt
teachers:
  - shams-al-din-al-ramli
aliases:
  known-as:
    - ابن برهان الدين الحلبي
  full:
    - علي بن إبراهيم بن أحمد
  kunya:
    - أبو الفرج
  laqab:
    - نور الدين
  nisba:
    - الحلبي
    - الشافعي
ids:
  shamela: 1377
  openiti: 1044IbnBurhanDinHalabi
  viaf: "49634107"
  tdv: halebi-nureddin
sources:
  - work: kahhala
    at: 7/3
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/755
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: halebi-nureddin
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
