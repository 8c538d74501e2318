id: ibn-nasir-al-din-al-dimashqi
name:
  ar: ابن ناصر الدين الدمشقي
  en: Ibn Nasir al-Din al-Dimashqi
born: 777
died: 842
prominence: 2
school: shafii
aliases:
  known-as:
    - ابن ناصر الدين
  full:
    - محمد بن عبد الله بن محمد
  laqab:
    - شمس الدين
  nisba:
    - القيسي
    - الدمشقي
    - الشافعي
ids:
  shamela: 1281
  openiti: 0842IbnNasirDinDimashqi
  wikidata: Q6537956
  viaf: "90038687"
  tdv: ibn-nasiruddin
sources:
  - work: kahhala
    at: 10/236
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/193
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن ناصر الدين الدمشقي
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-nasiruddin
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
