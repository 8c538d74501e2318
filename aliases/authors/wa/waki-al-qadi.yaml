id: waki-al-qadi
name:
  ar: وكيع القاضي
  en: Waki al-Qadi
died: 306
prominence: 2
aliases:
  full:
    - محمد بن خلف بن حيان
  kunya:
    - أبو بكر
  nisba:
    - الضبي
    - البغدادي
ids:
  shamela: 466
  openiti: 0306Wakic
  wikidata: Q16127396
  tdv: veki
sources:
  - work: kahhala
    at: 9/283
    for:
      - died
  - work: hadiyya
    at: 2/25
    for:
      - name
      - died
  - work: tdv
    at: veki
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
