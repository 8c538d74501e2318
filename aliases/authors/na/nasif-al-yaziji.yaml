id: nasif-al-yaziji
name:
  ar: ناصيف اليازجي
  en: Nasif al-Yaziji
  translit: Nāṣīf al-Yāzijī
born: 1214
died: 1287
prominence: 3
tradition: christian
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
