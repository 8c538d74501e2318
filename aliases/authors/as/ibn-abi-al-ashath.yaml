id: ibn-abi-al-ashath
name:
  ar: ابن أبي الأشعث
  en: Ibn Abi al-Ash'ath
  translit: Ibn Abī al-Ashʻath
died: about 360
prominence: 2
fields:
  - physician
regions:
  - jazira
aliases:
  full:
    - أحمد بن محمد بن محمد
  kunya:
    - أبو جعفر
ids:
  tdv: ibn-ebul-esas
sources:
  - work: kahhala
    at: 2/148
    for:
      - name
    says:
      died: 360
  - work: hadiyya
    at: 1/65
    for:
      - name
    says:
      died: 360
  - work: tdv
    at: ibn-ebul-esas
    for:
      - name
  - work: fihrist
    at: person_127091305
    for:
      - name
review:
  status: model-labelled
