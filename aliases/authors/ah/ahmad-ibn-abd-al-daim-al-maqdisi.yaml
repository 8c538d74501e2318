id: ahmad-ibn-abd-al-daim-al-maqdisi
name:
  ar: أحمد بن عبد الدائم المقدسي
  en: Ahmad ibn Abd al-Da'im al-Maqdisi
born: 575
died: 668
prominence: 2
school: hanbali
regions:
  - syria
aliases:
  known-as:
    - ابن عبد الدائم
  full:
    - أحمد بن عبد الدائم بن نعمة
  kunya:
    - أبو العباس
  laqab:
    - زين الدين
  nisba:
    - المقدسي
ids:
  shamela: 2214
  openiti: 0668IbnCabdDaimZaynDinMuqaddasi
sources:
  - work: kahhala
    at: 1/263
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/97
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
