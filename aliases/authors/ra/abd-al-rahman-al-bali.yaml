id: abd-al-rahman-al-bali
name:
  ar: عبد الرحمن البعلي
  en: Abd al-Rahman al-Ba'li
born: 1110
died: 1192
prominence: 2
school: hanbali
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
  - work: kahhala
    at: 5/147
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/553
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
