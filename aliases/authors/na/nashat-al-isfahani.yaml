id: nashat-al-isfahani
name:
  ar: نشاط الأصفهاني
  en: Nashat al-Isfahani
  translit: Nashāṭ al-Iṣfahānī
born: 1175
died: 1244
prominence: 2
fields:
  - poet
regions:
  - iran
aliases:
  ism:
    - عبد الوهاب
ids:
  tdv: nesat-i-isfahani
sources:
  - work: tdv
    at: nesat-i-isfahani
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_1424616
    for:
      - name
review:
  status: model-labelled
