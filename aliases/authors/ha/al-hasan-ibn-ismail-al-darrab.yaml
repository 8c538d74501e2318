id: al-hasan-ibn-ismail-al-darrab
name:
  ar: الحسن بن إسماعيل الضراب
  en: al-Hasan ibn Isma'il al-Darrab
died: 392
prominence: 1
regions:
  - egypt
aliases:
  full:
    - الحسن بن إسماعيل بن محمد
  kunya:
    - أبو محمد
  nisba:
    - الضراب
    - المصري
ids:
  shamela: 1908
  openiti: 0392IbnIsmacilMisri
  tdv: darrab
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
