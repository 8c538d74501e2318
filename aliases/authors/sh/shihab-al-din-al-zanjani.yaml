id: shihab-al-din-al-zanjani
name:
  ar: شهاب الدين الزنجاني
  en: Shihab al-Din al-Zanjani
died: 656
prominence: 2
school: shafii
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
  - work: kahhala
    at: 12/148
    for:
      - died
      - school
  - work: hadiyya
    at: 2/405
    for:
      - died
      - school
  - work: tdv
    at: zencani-sehabeddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
