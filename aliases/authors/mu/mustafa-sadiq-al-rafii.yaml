id: mustafa-sadiq-al-rafii
name:
  ar: مصطفى صادق الرافعي
  en: Mustafa Sadiq al-Rafi'i
  translit: Muṣṭafá Ṣādiq al-Rāfiʻī
born: about 1298
died: 1356
prominence: 3
tradition: sunni
fields:
  - litterateur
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
  tdv: mustafa-sadik-er-rafii
note: Egyptian essayist and poet, not the Shafi'i jurist al-Rafi'i.
sources:
  - work: kahhala
    at: 12/256
    for:
      - name
      - died
    says:
      born: 1297
  - work: tdv
    at: mustafa-sadik-er-rafii
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
