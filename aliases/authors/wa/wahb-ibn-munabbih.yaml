id: wahb-ibn-munabbih
name:
  ar: وهب بن منبه
  en: Wahb ibn Munabbih
  translit: Wahb ibn Munabbih
died: 114
prominence: 3
regions:
  - yemen
aliases:
  nisba:
    - الصنعاني
ids:
  tdv: vehb-b-munebbih
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
