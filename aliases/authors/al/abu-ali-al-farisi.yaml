id: abu-ali-al-farisi
name:
  ar: أبو علي الفارسي
  en: Abu Ali al-Farisi
  translit: Abū ʻAlī al-Fārisī
born: 288
died: 377
prominence: 3
fields:
  - grammarian
regions:
  - iraq
  - iran
teachers:
  - al-zajjaj
  - abu-bakr-ibn-al-sarraj
  - ibn-mujahid
aliases:
  full:
    - الحسن بن أحمد بن عبد الغفار
  kunya:
    - أبو علي
  nisba:
    - الفارسي
    - الفسوي
ids:
  shamela: 2408
  openiti: 0377IbnAhmadFarisi
  wikidata: Q12178297
  tdv: ebu-ali-el-farisi
sources:
  - work: kahhala
    at: 3/200
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/272
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebu-ali-el-farisi
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
