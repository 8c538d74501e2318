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
  - work: kahhala
    at: 4/81
    for:
      - name
      - died
  - work: hadiyya
    at: 1/336
    for:
      - name
      - died
  - work: zirikli
    at: حمزة بن محمد
    for:
      - name
      - died
  - work: tdv
    at: hamza-el-kinani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
