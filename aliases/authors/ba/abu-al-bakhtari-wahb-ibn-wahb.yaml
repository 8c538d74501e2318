id: abu-al-bakhtari-wahb-ibn-wahb
name:
  ar: أبو البختري وهب بن وهب
  en: Abu al-Bakhtari Wahb ibn Wahb
  translit: Abū al-Bakhtarī Wahb ibn Wahb
died: 200
prominence: 2
fields:
  - jurist
regions:
  - hijaz
  - iraq
aliases:
  full:
    - وهب بن وهب بن كثير
  kunya:
    - أبو البختري
  nisba:
    - القرشي
    - المدني
ids:
  tdv: ebul-bahteri-vehb-b-vehb
sources:
  - work: kahhala
    at: 13/174
    for:
      - name
      - died
  - work: hadiyya
    at: 2/502
    for:
      - name
      - died
  - work: tdv
    at: ebul-bahteri-vehb-b-vehb
    for:
      - name
      - died
review:
  status: model-labelled
