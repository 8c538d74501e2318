id: ibn-al-ghitrif
name:
  ar: ابن الغطريف
  en: Ibn al-Ghitrif
died: 377
prominence: 2
regions:
  - iran
aliases:
  full:
    - محمد بن أحمد بن حسين بن القاسم بن السري بن الغطريف
  kunya:
    - أبو أحمد
  nisba:
    - الغطريفي
    - الجرجاني
    - العبدي
ids:
  shamela: 370
  openiti: 0377IbnAhmadJurjani
  tdv: gitrifi
sources:
  - work: kahhala
    at: 8/254
    for:
      - name
      - died
  - work: hadiyya
    at: 2/50
    for:
      - died
  - work: zirikli
    at: الغطريفي
    for:
      - name
      - died
  - work: tdv
    at: gitrifi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
