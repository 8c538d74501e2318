id: shuhda-al-katiba
name:
  ar: شهدة الكاتبة
  en: Shuhda al-Katiba
died: 574
prominence: 2
regions:
  - iraq
teachers:
  - tirad-al-zaynabi
aliases:
  full:
    - شهدة بنت أحمد بن الفرج بن عمر
  laqab:
    - فخر النساء
  nisba:
    - الدينورية
    - البغدادية
ids:
  shamela: 1969
  openiti: 0574ShuhdaBintAhmad
  tdv: suhde-el-katibe
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
