id: al-muhaqqiq-al-karaki
name:
  ar: المحقق الكركي
  en: al-Muhaqqiq al-Karaki
  translit: al-Muḥaqqiq al-Karakī
died: 940
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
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
  - work: kahhala
    at: 7/74
    for:
      - name
      - died
  - work: hadiyya
    at: 1/744
    for:
      - died
  - work: tdv
    at: kereki-muhakkik-i-sani
    for:
      - name
      - died
review:
  status: model-labelled
