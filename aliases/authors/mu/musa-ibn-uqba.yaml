id: musa-ibn-uqba
name:
  ar: موسى بن عقبة
  en: Musa ibn Uqba
  translit: Mūsá ibn ʻUqbah
died: 141
prominence: 3
regions:
  - hijaz
teachers:
  - ibn-shihab-al-zuhri
aliases:
  full:
    - موسى بن عقبة بن أبي عياش
  kunya:
    - أبو محمد
  nisba:
    - الأسدي
    - المدني
ids:
  shamela: 1831
  openiti: 0141MusaIbnCuqba
  wikidata: Q18397639
  tdv: musa-b-ukbe
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
