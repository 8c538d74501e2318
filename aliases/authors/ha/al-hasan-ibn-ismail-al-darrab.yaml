id: al-hasan-ibn-ismail-al-darrab
name:
  ar: الحسن بن إسماعيل الضراب
  en: al-Hasan ibn Isma'il al-Darrab
born: 313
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
  - work: kahhala
    at: 3/207
    for:
      - name
      - born
      - died
  - work: tdv
    at: darrab
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
