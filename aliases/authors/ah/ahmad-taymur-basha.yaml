id: ahmad-taymur-basha
name:
  ar: أحمد تيمور باشا
  en: Ahmad Taymur Basha
born: 1288
died: 1348
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - أحمد تيمور
  full:
    - أحمد بن إسماعيل بن محمد تيمور
ids:
  shamela: 1241
  openiti: 1348AhmadTaymurBasha
  wikidata: Q8510488
  viaf: "19737865"
sources:
  - work: kahhala
    at: 1/166
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
