id: sadr-al-din-al-kangharawi
name:
  ar: صدر الدين الكنغراوي
  en: Sadr al-Din al-Kangharawi
  translit: Ṣadr al-Dīn al-Kangharāwī
died: 1349
prominence: 2
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - عبد القادر بن عبد الله بن عبد القادر
  kunya:
    - أبو طلحة
  regional:
    - Çankırılı Sadreddin Efendi
ids:
  tdv: cankirili-sadreddin-efendi
sources:
  - work: kahhala
    at: 5/17
    for:
      - name
      - died
  - work: kahhala
    at: 5/292
    for:
      - name
      - died
  - work: tdv
    at: cankirili-sadreddin-efendi
    for:
      - name
review:
  status: model-labelled
