id: muhyi-al-din-al-maghribi
name:
  ar: محيي الدين المغربي
  en: Muhyi al-Din al-Maghribi
  translit: Muḥyī al-Dīn al-Maghribī
died: 682 or 680
prominence: 2
fields:
  - astronomer
  - mathematician
regions:
  - syria
  - iran
aliases:
  known-as:
    - ابن أبي الشكر
  full:
    - يحيى بن محمد بن أبي الشكر
  kunya:
    - أبو الفتح
ids:
  tdv: ibn-ebus-sukr
sources:
  - work: kahhala
    at: 13/224
    for:
      - name
    says:
      died: 680
  - work: tdv
    at: ibn-ebus-sukr
    for:
      - name
    says:
      died: 682
review:
  status: model-labelled
