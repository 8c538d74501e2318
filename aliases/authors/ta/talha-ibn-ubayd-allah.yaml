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
  kunya:
    - أبو محمد
  nisba:
    - التيمي
ids:
  tdv: talha-b-ubeydullah
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
