id: ibn-nima-al-nabulusi
name:
  ar: ابن نعمة النابلسي
  en: Ibn Ni'ma al-Nabulusi
born: 628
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
  - work: kahhala
    at: 1/266
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/102
    for:
      - died
      - school
  - work: zirikli
    at: ابن نعمة
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
