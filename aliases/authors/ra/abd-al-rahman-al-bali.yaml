id: abd-al-rahman-al-bali
name:
  ar: عبد الرحمن البعلي
  en: Abd al-Rahman al-Ba'li
died: 1192
prominence: 2
aliases:
  full:
    - عبد الرحمن بن عبد الله بن أحمد
  nisba:
    - البعلي
    - الخلوتي
    - الحنبلي
ids:
  shamela: 667
  openiti: 1192IbnCabdAllahBacliHanbali
  wikidata: Q20411198
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
