id: al-mutanabbi
name:
  ar: المتنبي
  en: al-Mutanabbi
  translit: al-Mutanabbī
born: 303
died: 354
prominence: 5
fields:
  - poet
regions:
  - iraq
  - syria
  - egypt
aliases:
  full:
    - أحمد بن الحسين بن الحسن
  kunya:
    - أبو الطيب
  nisba:
    - المتنبي
    - الجعفي
    - الكندي
    - الكوفي
ids:
  openiti: 0354Mutanabbi
  wikidata: Q284542
  viaf: "89244591"
  lc: n80103859
  tdv: mutenebbi
note: Poet from Kufa, panegyrist of Sayf al-Dawla, often ranked first among Arabic poets.
sources:
  - work: kahhala
    at: 1/201
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/64
    for:
      - name
      - born
      - died
  - work: tdv
    at: mutenebbi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
