id: ahmad-al-badawi
name:
  ar: أحمد البدوي
  en: Ahmad al-Badawi
  translit: Aḥmad al-Badawī
born: 596
died: 675
prominence: 4
regions:
  - egypt
aliases:
  known-as:
    - السيد البدوي
ids:
  tdv: ahmed-el-bedevi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
