id: jafar-al-khuldi
name:
  ar: جعفر الخلدي
  en: Ja'far al-Khuldi
died: 348
prominence: 2
regions:
  - iraq
aliases:
  full:
    - جعفر بن محمد بن نصير
  kunya:
    - أبو محمد
  nisba:
    - الخلدي
    - البغدادي
ids:
  shamela: 213
  openiti: 0348IbnMuhammadKhuldi
  tdv: cafer-el-huldi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
