id: hasan-al-kafrawi
name:
  ar: حسن الكفراوي
  en: Hasan al-Kafrawi
  translit: Ḥasan al-Kafrāwī
died: 1202
prominence: 2
school: shafii
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - حسن بن علي
sources:
  - work: kahhala
    at: 3/259
    for:
      - name
      - died
  - work: hadiyya
    at: 1/300
    for:
      - name
      - died
  - work: fihrist
    at: person_314817690
    for:
      - name
review:
  status: model-labelled
