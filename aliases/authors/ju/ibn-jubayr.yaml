id: ibn-jubayr
name:
  ar: ابن جبير
  en: Ibn Jubayr
  translit: Ibn Jubayr
born: 539 or 540
died: 614
prominence: 4
tradition: sunni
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
