id: ibn-miqsam-al-attar
name:
  ar: ابن مقسم العطار
  en: Ibn Miqsam al-Attar
born: 265
died: 354
prominence: 2
regions:
  - iraq
teachers:
  - thalab
aliases:
  known-as:
    - ابن مقسم
  full:
    - محمد بن الحسن بن يعقوب بن الحسن
  kunya:
    - أبو بكر
  nisba:
    - العطار
    - البغدادي
ids:
  shamela: 1611
  openiti: 0354IbnHasanCattar
  tdv: ibn-miksem-el-attar
sources:
  - work: kahhala
    at: 9/227
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/47
    for:
      - name
    says:
      died: 362
  - work: tdv
    at: ibn-miksem-el-attar
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
