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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
