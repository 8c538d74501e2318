id: ibn-abi-al-isba
name:
  ar: ابن أبي الإصبع
  en: Ibn Abi al-Isba
born: 589
died: 654
prominence: 2
aliases:
  full:
    - عبد العظيم بن عبد الواحد بن ظافر
  kunya:
    - أبو محمد
  laqab:
    - زكي الدين
  nisba:
    - العدواني
    - المصري
ids:
  shamela: 808
  openiti: 0654IbnCabdWahidIbnAbiIsbac
  wikidata: Q27665721
  tdv: ibn-ebul-isba
sources:
  - work: kahhala
    at: 5/265
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/585
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebul-isba
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
