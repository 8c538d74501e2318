id: ahmad-al-badawi
name:
  ar: أحمد البدوي
  en: Ahmad al-Badawi
  translit: Aḥmad al-Badawī
born: 596
died: 675
prominence: 4
fields:
  - sufi
regions:
  - egypt
aliases:
  known-as:
    - السيد البدوي
  full:
    - أحمد بن علي بن إبراهيم
ids:
  tdv: ahmed-el-bedevi
sources:
  - work: kahhala
    at: 1/314
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/98
    for:
      - name
      - died
  - work: tdv
    at: ahmed-el-bedevi
    for:
      - name
      - died
review:
  status: model-labelled
