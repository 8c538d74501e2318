id: ibn-amir-hajj
name:
  ar: ابن أمير حاج
  en: Ibn Amir Hajj
born: 825
died: 879
prominence: 2
school: hanafi
aliases:
  full:
    - محمد بن محمد بن محمد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الحلبي
    - الحنفي
ids:
  shamela: 632
  openiti: 0879IbnMuhammadIbnAmirHajj
  wikidata: Q57794232
  tdv: ibn-emiru-hac
sources:
  - work: kahhala
    at: 11/274
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/208
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-emiru-hac
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
