id: amin-al-hulwani
name:
  ar: أمين الحلواني
  en: Amin al-Hulwani
  translit: Amīn al-Ḥulwānī
died: 1316
prominence: 2
fields:
  - traveller
regions:
  - hijaz
aliases:
  full:
    - أمين بن حسن
  nisba:
    - المدني
ids:
  tdv: emin-el-hulvani
sources:
  - work: kahhala
    at: 3/6
    for:
      - name
      - died
  - work: tdv
    at: emin-el-hulvani
    for:
      - name
      - died
review:
  status: model-labelled
