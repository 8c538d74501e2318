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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
