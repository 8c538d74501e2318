id: ibn-hudhayl-al-andalusi
name:
  ar: ابن هذيل الأندلسي
  en: Ibn Hudhayl al-Andalusi
died: after 763
prominence: 1
regions:
  - andalus
aliases:
  full:
    - علي بن عبد الرحمن بن هذيل
  nisba:
    - الفزاري
ids:
  shamela: 880
  openiti: 0763IbnHudhaylAndalusi
sources:
  - work: kahhala
    at: 7/121
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
