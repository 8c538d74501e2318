id: ibn-dust
name:
  ar: ابن دوست
  en: Ibn Dust
born: 357
died: 431
prominence: 1
fields:
  - philologist
  - poet
regions:
  - khurasan
aliases:
  full:
    - عبد الرحمن بن محمد بن محمد بن عزيز بن محمد
  kunya:
    - أبو سعد
  nisba:
    - النيسابوري
sources:
  - work: kahhala
    at: 5/188
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/516
    for:
      - name
      - died
review:
  status: model-labelled
