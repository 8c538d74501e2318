id: ibn-nasir-al-din-al-dimashqi
name:
  ar: ابن ناصر الدين الدمشقي
  en: Ibn Nasir al-Din al-Dimashqi
died: 842
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
