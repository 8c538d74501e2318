id: al-muhaqqiq-al-karaki
name:
  ar: المحقق الكركي
  en: al-Muhaqqiq al-Karaki
  translit: al-Muḥaqqiq al-Karakī
died: 940
prominence: 3
school: jafari
tradition: twelver
regions:
  - iran
  - iraq
aliases:
  full:
    - علي بن الحسين بن عبد العالي
  epithet:
    - المحقق الثاني
ids:
  openiti: 0940IbnHusaynMuhaqqiqThaniKaraki
  tdv: kereki-muhakkik-i-sani
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
