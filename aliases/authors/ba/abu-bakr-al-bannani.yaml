id: abu-bakr-al-bannani
name:
  ar: أبو بكر البناني
  en: Abu Bakr al-Bannani
  translit: Abū Bakr al-Bannānī
died: 1284
prominence: 1
fields:
  - sufi
regions:
  - morocco
aliases:
  full:
    - أبو بكر بن محمد بن عبد الله
  nisba:
    - الرباطي
    - الشاذلي
sources:
  - work: kahhala
    at: 3/73
    for:
      - name
      - died
review:
  status: model-labelled
