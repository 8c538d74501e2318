id: yahya-ibn-muadh-al-razi
name:
  ar: يحيى بن معاذ الرازي
  en: Yahya ibn Mu'adh al-Razi
  translit: Yaḥyá ibn Muʻādh al-Rāzī
died: 258
prominence: 2
fields:
  - sufi
  - preacher
regions:
  - khurasan
aliases:
  full:
    - يحيى بن معاذ بن جعفر
  kunya:
    - أبو زكريا
ids:
  tdv: yahya-b-muaz
sources:
  - work: kahhala
    at: 13/232
    for:
      - name
      - died
  - work: tdv
    at: yahya-b-muaz
    for:
      - name
      - died
review:
  status: model-labelled
