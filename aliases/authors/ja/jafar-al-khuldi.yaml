id: jafar-al-khuldi
name:
  ar: جعفر الخلدي
  en: Ja'far al-Khuldi
born: 252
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
  - work: kahhala
    at: 3/150
    for:
      - name
      - born
      - died
  - work: tdv
    at: cafer-el-huldi
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
