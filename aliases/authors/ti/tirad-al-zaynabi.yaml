id: tirad-al-zaynabi
name:
  ar: طراد الزينبي
  en: Tirad al-Zaynabi
born: 398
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
  - work: kahhala
    at: 5/40
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/432
    for:
      - name
      - died
  - work: zirikli
    at: طراد الزينبي
    for:
      - name
      - born
      - died
  - work: tdv
    at: tirad-ez-zeynebi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
