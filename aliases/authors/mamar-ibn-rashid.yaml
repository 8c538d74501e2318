id: mamar-ibn-rashid
name:
  ar: معمر بن راشد
  en: Ma'mar ibn Rashid
died: 153
prominence: 3
aliases:
  full:
    - معمر بن راشد
  kunya:
    - أبو عروة
  nisba:
    - الأزدي
    - البصري
ids:
  shamela: 367
  openiti: 0151MacmarIbnRashid
  wikidata: Q15230056
review:
  status: model-labelled
