id: abd-ibn-humayd
name:
  ar: عبد بن حميد
  en: Abd ibn Humayd
  translit: ʻAbd ibn Ḥumayd
died: 249
prominence: 3
tradition: sunni
fields:
  - traditionist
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
  - work: kahhala
    at: 5/66
    for:
      - name
      - died
  - work: hadiyya
    at: 1/437
    for:
      - name
      - died
  - work: tdv
    at: abd-b-humeyd
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
