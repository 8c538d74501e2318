id: ali-al-jarim
name:
  ar: علي الجارم
  en: Ali al-Jarim
  translit: ʻAlī al-Jārim
born: 1299
died: 1368
prominence: 3
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - علي بن صالح بن عبد الفتاح
  nisba:
    - الجارم
ids:
  shamela: 2012
  openiti: 1368CaliJarim
  wikidata: Q12227863
sources:
  - work: kahhala
    at: 7/108
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
