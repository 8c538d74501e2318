id: ibn-nima-al-nabulusi
name:
  ar: ابن نعمة النابلسي
  en: Ibn Ni'ma al-Nabulusi
died: 697
prominence: 1
school: hanbali
aliases:
  known-as:
    - الشهاب العابر
  full:
    - أحمد بن عبد الرحمن بن عبد المنعم بن نعمة
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
ids:
  shamela: 1774
  openiti: 0697AbuCabbasShihabDinNabulusi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
