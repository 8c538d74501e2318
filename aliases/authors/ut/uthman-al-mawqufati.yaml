id: uthman-al-mawqufati
name:
  ar: عثمان الموقوفاتي
  en: Uthman al-Mawqufati
born: 1103
died: 1179
prominence: 1
regions:
  - anatolia
aliases:
  full:
    - عثمان بن علي بن إسحاق
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 6/262
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/659
    for:
      - name
      - born
      - died
review:
  status: model-labelled
