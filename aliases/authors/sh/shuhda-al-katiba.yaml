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
  - work: tdv
    at: suhde-el-katibe
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
