id: shihab-al-din-al-zanjani
name:
  ar: شهاب الدين الزنجاني
  en: Shihab al-Din al-Zanjani
died: 656
prominence: 2
aliases:
  known-as:
    - الزنجاني
  full:
    - محمود بن أحمد بن محمود
  kunya:
    - أبو المناقب
  laqab:
    - شهاب الدين
  nisba:
    - الزنجاني
    - الشافعي
ids:
  shamela: 1693
  openiti: 0656IbnAhmadShihabDinZanjani
  wikidata: Q28713119
  tdv: zencani-sehabeddin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
