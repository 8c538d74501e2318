id: abd-ibn-humayd
name:
  ar: عبد بن حميد
  en: Abd ibn Humayd
  translit: ʻAbd ibn Ḥumayd
died: 249
prominence: 3
tradition: sunni
regions:
  - central-asia
teachers:
  - abd-al-razzaq-al-sanani
  - abu-dawud-al-tayalisi
aliases:
  full:
    - عبد الحميد بن حميد بن نصر
  kunya:
    - أبو محمد
  nisba:
    - الكسي
    - الكشي
ids:
  shamela: 238
  openiti: 0249CabdIbnHamid
  wikidata: Q22688790
  tdv: abd-b-humeyd
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
