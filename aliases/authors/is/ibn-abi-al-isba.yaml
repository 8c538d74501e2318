id: ibn-abi-al-isba
name:
  ar: ابن أبي الإصبع
  en: Ibn Abi al-Isba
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
