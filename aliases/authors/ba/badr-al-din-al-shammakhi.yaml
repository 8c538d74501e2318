id: badr-al-din-al-shammakhi
name:
  ar: بدر الدين الشماخي
  en: Badr al-Din al-Shammakhi
died: 928
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - maghrib
aliases:
  full:
    - أحمد بن سعيد بن عبد الواحد
  kunya:
    - أبو العباس
ids:
  openiti: 0928AbuCabbasShammakhi
  tdv: semmahi
sources:
  - work: kahhala
    at: 1/234
    for:
      - died
  - work: tdv
    at: semmahi
    for:
      - died
review:
  status: model-labelled
