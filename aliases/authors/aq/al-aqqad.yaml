id: al-aqqad
name:
  ar: عباس محمود العقاد
  en: Abbas Mahmud al-Aqqad
  translit: ʻAbbās Maḥmūd al-ʻAqqād
born: 1306
died: 1383
prominence: 4
fields:
  - litterateur
  - poet
regions:
  - egypt
aliases:
  known-as:
    - العقاد
    - عباس العقاد
  full:
    - عباس بن محمود بن إبراهيم
  nisba:
    - العقاد
ids:
  openiti: 1383CabbasMahmudCaqqad
  lc: n79121684
  tdv: akkad-abbas-mahmud
note: Egyptian critic, poet and biographer, known for his studies of the great figures of early Islam.
sources:
  - work: tdv
    at: akkad-abbas-mahmud
    for:
      - name
review:
  status: model-labelled
