id: ikrima-mawla-ibn-abbas
name:
  ar: عكرمة مولى ابن عباس
  en: Ikrima Mawla Ibn Abbas
  translit: ʻIkrimah mawlá Ibn ʻAbbās
died: 105
prominence: 4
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
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
