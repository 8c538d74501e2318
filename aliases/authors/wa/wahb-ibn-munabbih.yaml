id: wahb-ibn-munabbih
name:
  ar: وهب بن منبه
  en: Wahb ibn Munabbih
  translit: Wahb ibn Munabbih
died: 114
prominence: 3
fields:
  - historian
regions:
  - yemen
aliases:
  nisba:
    - الصنعاني
ids:
  tdv: vehb-b-munebbih
sources:
  - work: kahhala
    at: 13/174
    for:
      - name
      - died
  - work: hadiyya
    at: 2/501
    for:
      - name
      - died
  - work: tdv
    at: vehb-b-munebbih
    for:
      - name
      - died
review:
  status: model-labelled
