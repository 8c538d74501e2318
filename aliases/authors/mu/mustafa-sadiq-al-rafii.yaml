id: mustafa-sadiq-al-rafii
name:
  ar: مصطفى صادق الرافعي
  en: Mustafa Sadiq al-Rafi'i
  translit: Muṣṭafá Ṣādiq al-Rāfiʻī
born: about 1298
died: 1356
prominence: 3
tradition: sunni
regions:
  - egypt
aliases:
  known-as:
    - الرافعي
  full:
    - مصطفى صادق بن عبد الرزاق بن سعيد
  nisba:
    - الرافعي
ids:
  shamela: 1149
  openiti: 1356MustafaSadiqRafici
  wikidata: Q403489
  viaf: "236524859"
note: Egyptian essayist and poet, not the Shafi'i jurist al-Rafi'i.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
