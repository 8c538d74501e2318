id: hibat-allah-ibn-salama
name:
  ar: هبة الله بن سلامة
  en: Hibat Allah ibn Salama
died: 410
prominence: 2
regions:
  - iraq
aliases:
  known-as:
    - ابن سلامة
  full:
    - هبة الله بن سلامة بن نصر بن علي
  kunya:
    - أبو القاسم
  nisba:
    - البغدادي
ids:
  shamela: 11
  openiti: 0410IbnSalamaBaghdadi
  tdv: hibetullah-b-selame
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
