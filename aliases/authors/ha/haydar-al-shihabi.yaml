id: haydar-al-shihabi
name:
  ar: حيدر الشهابي
  en: Haydar al-Shihabi
  translit: Ḥaydar al-Shihābī
born: 1174
died: 1251
prominence: 2
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - حيدر بن أحمد بن حيدر
sources:
  - work: kahhala
    at: 4/89
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_89437452
    for:
      - name
review:
  status: model-labelled
