id: ibn-al-kamal-al-hanbali
name:
  ar: ابن الكمال الحنبلي
  en: Ibn al-Kamal al-Hanbali
born: 607
died: 688
prominence: 1
school: hanbali
regions:
  - syria
teachers:
  - diya-al-din-al-maqdisi
aliases:
  full:
    - محمد بن عبد الرحيم بن عبد الواحد بن أحمد
  laqab:
    - شمس الدين
  nisba:
    - المقدسي
ids:
  shamela: 2264
  openiti: 0688IbnCabdRahimIbnKamalDinHanbali
sources:
  - work: kahhala
    at: 10/159
    for:
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
