id: abd-al-malik-al-fattani
name:
  ar: عبد الملك الفتني
  en: Abd al-Malik al-Fattani
  translit: ʻAbd al-Malik al-Fattanī
born: 1255
died: 1327
prominence: 1
school: hanafi
aliases:
  full:
    - عبد الملك بن عبد الوهاب بن صالح
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 6/186
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/629
    for:
      - name
    says:
      born: 1261
review:
  status: model-labelled
