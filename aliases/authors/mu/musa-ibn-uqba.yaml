id: musa-ibn-uqba
name:
  ar: موسى بن عقبة
  en: Musa ibn Uqba
  translit: Mūsá ibn ʻUqbah
died: 141
prominence: 3
fields:
  - historian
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
  - work: kahhala
    at: 13/43
    for:
      - name
      - died
  - work: hadiyya
    at: 2/477
    for:
      - name
      - died
  - work: taqrib
    at: "6992"
    for:
      - name
      - died
  - work: tdv
    at: musa-b-ukbe
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
