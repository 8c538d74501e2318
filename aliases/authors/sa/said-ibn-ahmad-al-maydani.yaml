id: said-ibn-ahmad-al-maydani
name:
  ar: سعيد بن أحمد الميداني
  en: Sa'id ibn Ahmad al-Maydani
  translit: Saʻīd ibn Aḥmad al-Maydānī
died: 539
prominence: 1
fields:
  - philologist
regions:
  - khurasan
aliases:
  full:
    - سعيد بن أحمد بن محمد
  kunya:
    - أبو سعد
  nisba:
    - النيسابوري
sources:
  - work: kahhala
    at: 4/219
    for:
      - name
      - died
  - work: hadiyya
    at: 1/391
    for:
      - name
      - died
review:
  status: model-labelled
