id: ikrima-mawla-ibn-abbas
name:
  ar: عكرمة مولى ابن عباس
  en: Ikrima Mawla Ibn Abbas
  translit: ʻIkrimah mawlá Ibn ʻAbbās
died: 105
prominence: 4
fields:
  - exegete
regions:
  - hijaz
teachers:
  - ibn-abbas
aliases:
  known-as:
    - عكرمة
  kunya:
    - أبو عبد الله
  nisba:
    - البربري
ids:
  tdv: ikrime-el-berberi
sources:
  - work: kahhala
    at: 6/290
    for:
      - name
      - died
  - work: hadiyya
    at: 1/666
    for:
      - name
      - died
  - work: taqrib
    at: "4673"
    for:
      - name
  - work: tdv
    at: ikrime-el-berberi
    for:
      - died
      - teachers
review:
  status: model-labelled
