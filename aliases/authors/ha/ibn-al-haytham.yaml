id: ibn-al-haytham
name:
  ar: ابن الهيثم
  en: Ibn al-Haytham
  translit: Ibn al-Haytham
born: about 354
died: about 430
prominence: 5
fields:
  - mathematician
  - astronomer
regions:
  - iraq
  - egypt
aliases:
  known-as:
    - الحسن بن الهيثم
  full:
    - الحسن بن الحسن بن الهيثم
  kunya:
    - أبو علي
  nisba:
    - البصري
  exonym:
    - Alhazen
    - Alhacen
ids:
  openiti: 0430IbnHaytham
  viaf: "90038995"
  tdv: ibnul-heysem
note: Mathematician and writer on optics from Basra who worked in Cairo, known in Latin as Alhazen.
sources:
  - work: kahhala
    at: 3/215
    for:
      - name
    says:
      born: 354
      died: 430
  - work: tdv
    at: ibnul-heysem
    for:
      - name
review:
  status: model-labelled
