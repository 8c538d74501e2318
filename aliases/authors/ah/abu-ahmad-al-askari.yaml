id: abu-ahmad-al-askari
name:
  ar: أبو أحمد العسكري
  en: Abu Ahmad al-Askari
born: 293
died: 382
prominence: 2
regions:
  - iran
teachers:
  - ibn-durayd
aliases:
  full:
    - الحسن بن عبد الله بن سعيد بن إسماعيل
  kunya:
    - أبو أحمد
  nisba:
    - العسكري
ids:
  shamela: 245
  openiti: 0382IbnCabdAllahCaskari
  tdv: askeri-hasan-b-abdullah
sources:
  - work: kahhala
    at: 3/239
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/272
    for:
      - name
      - born
      - died
  - work: tdv
    at: askeri-hasan-b-abdullah
    for:
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
