id: ibn-jubayr
name:
  ar: ابن جبير
  en: Ibn Jubayr
  translit: Ibn Jubayr
born: 539 or 540
died: 614
prominence: 4
tradition: sunni
fields:
  - traveller
regions:
  - andalus
aliases:
  full:
    - محمد بن أحمد بن جبير
  kunya:
    - أبو الحسين
  nisba:
    - الكناني
    - الأندلسي
    - البلنسي
ids:
  shamela: 764
  openiti: 0614IbnJubayr
  wikidata: Q367319
  tdv: ibn-cubeyr
note: Andalusi secretary known for the journal of his pilgrimage.
sources:
  - work: kahhala
    at: 8/245
    for:
      - name
      - died
    says:
      born: 540
  - work: hadiyya
    at: 2/109
    for:
      - name
      - died
    says:
      born: 540
  - work: zirikli
    at: ابن جبير
    for:
      - name
      - died
  - work: tdv
    at: ibn-cubeyr
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
