id: muhammad-fuad-abd-al-baqi
name:
  ar: محمد فؤاد عبد الباقي
  en: Muhammad Fu'ad Abd al-Baqi
  translit: Muḥammad Fuʼād ʻAbd al-Bāqī
born: 1299
died: 1388
prominence: 3
tradition: sunni
regions:
  - egypt
teachers:
  - rashid-rida
aliases:
  known-as:
    - فؤاد عبد الباقي
  full:
    - محمد فؤاد بن عبد الباقي بن صالح
ids:
  shamela: 492
  tdv: muhammed-fuad-abdulbaki
sources:
  - work: zirikli
    at: عبد الباقي
    for:
      - name
      - born
      - died
  - work: tdv
    at: muhammed-fuad-abdulbaki
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
