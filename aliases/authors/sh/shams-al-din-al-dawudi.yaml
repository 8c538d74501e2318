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
  - work: kahhala
    at: 10/304
    for:
      - name
      - died
  - work: hadiyya
    at: 2/237
    for:
      - name
      - died
  - work: zirikli
    at: الداودي
    for:
      - name
      - died
  - work: tdv
    at: davudi-muhammed-b-ali
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
