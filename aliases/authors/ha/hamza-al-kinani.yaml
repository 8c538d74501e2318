id: hamza-al-kinani
name:
  ar: حمزة الكناني
  en: Hamza al-Kinani
died: 357
prominence: 2
regions:
  - egypt
teachers:
  - al-nasai
aliases:
  full:
    - حمزة بن محمد بن علي بن العباس
  kunya:
    - أبو القاسم
  nisba:
    - الكناني
    - المصري
ids:
  shamela: 226
  openiti: 0357IbnMuhammadKinani
  tdv: hamza-el-kinani
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
