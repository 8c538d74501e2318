id: al-mamun-al-abbasi
name:
  ar: المأمون العباسي
  en: al-Ma'mun al-Abbasi
  translit: al-Maʼmūn al-ʻAbbāsī
born: 170
died: 218
prominence: 3
fields:
  - statesman
regions:
  - iraq
aliases:
  full:
    - عبد الله بن هارون بن محمد
  kunya:
    - أبو العباس
sources:
  - work: kahhala
    at: 6/161
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/439
    for:
      - name
      - born
      - died
review:
  status: model-labelled
