id: ibn-abi-hatim
name:
  ar: ابن أبي حاتم
  en: Ibn Abi Hatim
  translit: Ibn Abī Ḥātim
born: 240
died: 327
prominence: 4
tradition: sunni
theology: athari
fields:
  - traditionist
  - exegete
regions:
  - iran
teachers:
  - abu-hatim-al-razi
  - abu-zura-al-razi
aliases:
  full:
    - عبد الرحمن بن محمد بن إدريس بن المنذر
  kunya:
    - أبو محمد
  nisba:
    - الرازي
    - التميمي
    - الحنظلي
ids:
  shamela: 119
  openiti: 0327IbnAbiHatimRazi
  wikidata: Q6532800
  lc: n85271719
  tdv: ibn-ebu-hatim
note: Hadith critic and exegete of Rayy, son of Abu Hatim al-Razi.
sources:
  - work: kahhala
    at: 5/170
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/513
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن أبي حاتم الرازي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ebu-hatim
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
