id: ibn-maslama-al-umawi
name:
  ar: ابن مسلمة الأموي
  en: Ibn Maslama al-Umawi
died: 650
prominence: 1
regions:
  - syria
aliases:
  full:
    - أحمد بن المفرج بن علي بن عبد العزيز بن مسلمة
  kunya:
    - أبو العباس
  laqab:
    - رشيد الدين
  nisba:
    - الأموي
    - الدمشقي
ids:
  shamela: 1962
  openiti: 0650RashidDinDimashqi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
