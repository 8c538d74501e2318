id: harun-ibn-musa-al-akhfash
name:
  ar: هارون بن موسى الأخفش
  en: Harun ibn Musa al-Akhfash
  translit: Hārūn ibn Mūsá al-Akhfash
born: 201
died: 292
prominence: 2
fields:
  - reciter
regions:
  - syria
aliases:
  known-as:
    - الأخفش الدمشقي
  full:
    - هارون بن موسى بن شريك
  kunya:
    - أبو عبد الله
  nisba:
    - التغلبي
    - الدمشقي
ids:
  tdv: ahfes-ed-dimaski
sources:
  - work: kahhala
    at: 13/130
    for:
      - name
      - born
      - died
  - work: tdv
    at: ahfes-ed-dimaski
    for:
      - name
      - born
      - died
review:
  status: model-labelled
