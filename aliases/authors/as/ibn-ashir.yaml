id: ibn-ashir
name:
  ar: ابن عاشر
  en: Ibn Ashir
  translit: Ibn ʻĀshir
born: 990
died: 1040
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - عبد الواحد بن أحمد بن علي بن عاشر
  kunya:
    - أبو محمد
  nisba:
    - الأنصاري
    - الأندلسي
    - الفاسي
    - المالكي
ids:
  shamela: 2006
  openiti: 1090IbnCabdWahidAndalusiFasi
  lc: nr91035248
  tdv: ibn-asir-el-fasi
sources:
  - work: kahhala
    at: 6/205
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/636
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-asir-el-fasi
    for:
      - name
      - died
disagreements:
  - about: died
    shamela: 2006
    reason: His pupil Mayyara, who himself died in 1072, records his death in 1040.
review:
  status: model-labelled
