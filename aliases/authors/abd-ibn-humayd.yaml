id: abd-ibn-humayd
name:
  ar: عبد بن حميد
  en: Abd ibn Humayd
died: 249
prominence: 3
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
review:
  status: model-labelled
