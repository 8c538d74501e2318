id: umara-al-yamani
name:
  ar: عمارة اليمني
  en: Umara al-Yamani
died: 569
prominence: 2
school: shafii
regions:
  - yemen
  - egypt
aliases:
  full:
    - عمارة بن علي بن زيدان
  kunya:
    - أبو محمد
  laqab:
    - نجم الدين
  nisba:
    - الحكمي
    - المذحجي
    - اليمني
ids:
  shamela: 1233
  openiti: 0569CumaraYamani
  tdv: umare-el-yemeni
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
