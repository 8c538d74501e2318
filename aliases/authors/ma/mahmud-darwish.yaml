id: mahmud-darwish
name:
  ar: محمود درويش
  en: Mahmud Darwish
  translit: Maḥmūd Darwīsh
died: 1429
prominence: 5
fields:
  - poet
regions:
  - palestine
review:
  status: model-labelled
