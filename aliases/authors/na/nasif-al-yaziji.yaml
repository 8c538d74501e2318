id: nasif-al-yaziji
name:
  ar: ناصيف اليازجي
  en: Nasif al-Yaziji
  translit: Nāṣīf al-Yāzijī
born: 1214
died: 1287
prominence: 3
tradition: christian
fields:
  - litterateur
  - poet
regions:
  - syria
aliases:
  full:
    - ناصيف بن عبد الله بن ناصيف
  nisba:
    - اليازجي
ids:
  shamela: 1174
  openiti: 1287NasifNasraniYaziji
  lc: n84199426
  tdv: yazici-nasif-b-abdullah
sources:
  - work: kahhala
    at: 13/73
    for:
      - name
      - born
      - died
  - work: tdv
    at: yazici-nasif-b-abdullah
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
