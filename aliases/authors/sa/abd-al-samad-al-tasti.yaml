id: abd-al-samad-al-tasti
name:
  ar: عبد الصمد الطستي
  en: Abd al-Samad al-Tasti
born: 266
died: 346
prominence: 1
aliases:
  full:
    - عبد الصمد بن علي بن محمد بن مكرم
  kunya:
    - أبو الحسين
  nisba:
    - الطستي
    - البغدادي
ids:
  shamela: 2269
  openiti: 0346IbnCaliTasti
sources:
  - work: kahhala
    at: 5/236
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
