id: al-qadi-husayn
name:
  ar: القاضي حسين
  en: al-Qadi Husayn
died: 462
prominence: 2
school: shafii
aliases:
  full:
    - الحسين بن محمد بن أحمد
  kunya:
    - أبو علي
  nisba:
    - المروروذي
    - الشافعي
ids:
  shamela: 2815
  openiti: 0462QadiHusaynMarwarudhi
  wikidata: Q107087623
  tdv: merverruzi-ebu-ali
sources:
  - work: kahhala
    at: 4/45
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/310
    for:
      - name
      - died
      - school
  - work: tdv
    at: merverruzi-ebu-ali
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
