id: ahmad-ibn-abd-al-wahid-al-maqdisi
name:
  ar: أحمد بن عبد الواحد المقدسي
  en: Ahmad ibn Abd al-Wahid al-Maqdisi
died: 623
prominence: 1
school: hanbali
regions:
  - syria
aliases:
  full:
    - أحمد بن عبد الواحد بن أحمد
  kunya:
    - أبو العباس
  laqab:
    - شمس الدين
  nisba:
    - المقدسي
ids:
  shamela: 1910
  openiti: 0623IbnCabdWahidBukhariMaqdisi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
