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
  - work: kahhala
    at: 13/138
    for:
      - name
      - died
  - work: hadiyya
    at: 2/504
    for:
      - name
      - died
  - work: tdv
    at: hibetullah-b-selame
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
