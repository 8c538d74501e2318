id: shihab-al-din-al-alusi
name:
  ar: شهاب الدين الألوسي
  en: Shihab al-Din al-Alusi
  translit: Shihāb al-Dīn al-Alūsī
born: 1217
died: 1270
prominence: 4
tradition: sunni
fields:
  - exegete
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
  - work: kahhala
    at: 12/175
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/418
    for:
      - name
      - died
  - work: tdv
    at: alusi-sehabeddin-mahmud
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
