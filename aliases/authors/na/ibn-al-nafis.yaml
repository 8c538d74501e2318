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
fields:
  - physician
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
  - work: kahhala
    at: 7/58
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/714
    for:
      - name
      - died
  - work: tdv
    at: ibnun-nefis
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
