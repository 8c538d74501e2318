id: talha-ibn-ubayd-allah
name:
  ar: طلحة بن عبيد الله
  en: Talha ibn Ubayd Allah
  translit: Ṭalḥah ibn ʻUbayd Allāh
died: 36
prominence: 4
regions:
  - hijaz
aliases:
  full:
    - طلحة بن عبيد الله بن عثمان
  kunya:
    - أبو محمد
  nisba:
    - التيمي
ids:
  tdv: talha-b-ubeydullah
sources:
  - work: taqrib
    at: "3027"
    for:
      - name
      - aliases
  - work: tdv
    at: talha-b-ubeydullah
    for:
      - name
      - died
review:
  status: model-labelled
