id: muhammad-sayyid-tantawi
name:
  ar: محمد سيد طنطاوي
  en: Muhammad Sayyid Tantawi
  translit: Muḥammad Sayyid Ṭanṭāwī
born: 1347
died: 1431
prominence: 3
tradition: sunni
fields:
  - exegete
regions:
  - egypt
aliases:
  known-as:
    - سيد طنطاوي
  nisba:
    - طنطاوي
ids:
  shamela: 118
  openiti: 1431MuhammadSayyidTantawi
  wikidata: Q369971
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
