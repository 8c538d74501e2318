id: muhammad-ibn-abd-allah-al-khani
name:
  ar: محمد بن عبد الله الخاني
  en: Muhammad ibn Abd Allah al-Khani
  translit: Muḥammad ibn ʻAbd Allāh al-Khānī
born: 1213
died: 1279
prominence: 2
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - محمد بن عبد الله بن مصطفى
  nisba:
    - الخالدي
    - النقشبندي
ids:
  tdv: hani-muhammed-b-abdullah
sources:
  - work: kahhala
    at: 10/249
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/377
    for:
      - name
      - died
  - work: tdv
    at: hani-muhammed-b-abdullah
    for:
      - name
      - died
review:
  status: model-labelled
