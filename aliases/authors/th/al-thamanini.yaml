id: al-thamanini
name:
  ar: الثمانيني
  en: al-Thamanini
died: 442
prominence: 1
teachers:
  - ibn-jinni
aliases:
  full:
    - عمر بن ثابت
  kunya:
    - أبو القاسم
ids:
  shamela: 2666
  openiti: 0442AbuQasimThamanini
sources:
  - work: kahhala
    at: 7/279
    for:
      - name
      - died
  - work: hadiyya
    at: 1/781
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
