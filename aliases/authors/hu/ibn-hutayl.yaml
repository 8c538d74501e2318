id: ibn-hutayl
name:
  ar: ابن هطيل
  en: Ibn Hutayl
died: 812
prominence: 1
tradition: zaydi
fields:
  - grammarian
regions:
  - yemen
aliases:
  full:
    - علي بن محمد
  nisba:
    - النجري
    - اليماني
sources:
  - work: kahhala
    at: 7/235
    for:
      - name
      - died
  - work: hadiyya
    at: 1/729
    for:
      - name
      - died
review:
  status: model-labelled
