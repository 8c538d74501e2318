id: muhammad-ibn-al-fadl-al-balkhi
name:
  ar: محمد بن الفضل البلخي
  en: Muhammad ibn al-Fadl al-Balkhi
  translit: Muḥammad ibn al-Faḍl al-Balkhī
died: 319
prominence: 2
fields:
  - sufi
regions:
  - khurasan
aliases:
  full:
    - محمد بن الفضل بن العباس
  kunya:
    - أبو عبد الله
ids:
  tdv: muhammed-b-fazl-el-belhi
sources:
  - work: kahhala
    at: 11/128
    for:
      - name
      - died
  - work: tdv
    at: muhammed-b-fazl-el-belhi
    for:
      - name
      - died
review:
  status: model-labelled
