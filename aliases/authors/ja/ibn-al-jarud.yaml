id: ibn-al-jarud
name:
  ar: ابن الجارود
  en: Ibn al-Jarud
  translit: Ibn al-Jārūd
born: about 230
died: 307
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - khurasan
  - hijaz
aliases:
  full:
    - عبد الله بن علي بن الجارود
  kunya:
    - أبو محمد
  nisba:
    - النيسابوري
ids:
  shamela: 372
  openiti: 0307IbnJarudNaysaburi
  wikidata: Q22684420
  tdv: ibnul-carud
sources:
  - work: kahhala
    at: 6/87
    for:
      - name
      - died
  - work: hadiyya
    at: 1/444
    for:
      - died
  - work: zirikli
    at: ابن الجارود
    for:
      - name
      - died
  - work: tdv
    at: ibnul-carud
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
