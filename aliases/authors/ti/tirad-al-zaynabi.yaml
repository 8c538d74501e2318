id: tirad-al-zaynabi
name:
  ar: طراد الزينبي
  en: Tirad al-Zaynabi
died: 491
prominence: 2
regions:
  - iraq
aliases:
  full:
    - طراد بن محمد بن علي
  kunya:
    - أبو الفوارس
  nisba:
    - الزينبي
    - الهاشمي
    - العباسي
ids:
  shamela: 2196
  openiti: 0491IbnMuhammadZaynabi
  tdv: tirad-ez-zeynebi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
