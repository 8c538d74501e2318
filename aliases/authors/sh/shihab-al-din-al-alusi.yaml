id: shihab-al-din-al-alusi
name:
  ar: شهاب الدين الألوسي
  en: Shihab al-Din al-Alusi
  translit: Shihāb al-Dīn al-Alūsī
born: 1217
died: 1270
prominence: 4
tradition: sunni
regions:
  - iraq
aliases:
  known-as:
    - الألوسي
    - الألوسي الكبير
  full:
    - محمود بن عبد الله
  kunya:
    - أبو الثناء
  laqab:
    - شهاب الدين
  nisba:
    - الألوسي
    - الحسيني
    - البغدادي
ids:
  shamela: 98
  openiti: 1270ShihabDinAlusi
  wikidata: Q4115112
  tdv: alusi-sehabeddin-mahmud
note: Exegete and mufti of Baghdad, grandfather of Mahmud Shukri al-Alusi.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
