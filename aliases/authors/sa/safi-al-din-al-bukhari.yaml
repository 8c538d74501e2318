id: safi-al-din-al-bukhari
name:
  ar: صفي الدين البخاري
  en: Safi al-Din al-Bukhari
born: 1154
died: 1200
prominence: 1
school: hanafi
aliases:
  full:
    - محمد بن أحمد بن محمد بن خير الله
  kunya:
    - أبو الفضل
ids:
  shamela: 1729
  openiti: 1200IbnAhmadSafiDinBukhari
sources:
  - work: kahhala
    at: 9/5
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
