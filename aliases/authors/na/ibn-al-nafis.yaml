id: ibn-al-nafis
name:
  ar: ابن النفيس
  en: Ibn al-Nafis
  translit: Ibn al-Nafīs
born: about 607
died: 687
prominence: 4
school: shafii
tradition: sunni
regions:
  - syria
  - egypt
aliases:
  full:
    - علي بن أبي الحزم
  kunya:
    - أبو الحسن
  laqab:
    - علاء الدين
  nisba:
    - القرشي
    - الدمشقي
ids:
  shamela: 340
  openiti: 0687IbnNafis
  wikidata: Q319146
  viaf: "17316331"
  tdv: ibnun-nefis
note: Physician of Damascus and Cairo who described the pulmonary transit of the blood.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
