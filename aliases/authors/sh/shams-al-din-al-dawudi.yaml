id: shams-al-din-al-dawudi
name:
  ar: شمس الدين الداوودي
  en: Shams al-Din al-Dawudi
died: 945
prominence: 2
aliases:
  known-as:
    - الداوودي
  full:
    - محمد بن علي بن أحمد
  laqab:
    - شمس الدين
  nisba:
    - الداوودي
    - الداودي
    - المصري
ids:
  shamela: 2490
  openiti: 0945ShamsDinDawudi
  wikidata: Q51886260
  tdv: davudi-muhammed-b-ali
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
