id: ibrahim-ibn-abi-al-wafa
name:
  ar: إبراهيم ابن أبي الوفا
  en: Ibrahim Ibn Abi al-Wafa
  translit: Ibrāhīm Ibn Abī al-Wafā
born: 810
died: 887
prominence: 1
school: shafii
aliases:
  full:
    - إبراهيم بن علي بن إبراهيم
  kunya:
    - أبو الصفا
  laqab:
    - برهان الدين
  nisba:
    - العراقي
    - المقدسي
sources:
  - work: kahhala
    at: 1/60
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/23
    for:
      - name
      - born
      - died
review:
  status: model-labelled
