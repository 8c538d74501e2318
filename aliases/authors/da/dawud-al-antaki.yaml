id: dawud-al-antaki
name:
  ar: داود الأنطاكي
  en: Dawud al-Antaki
  translit: Dāwūd al-Anṭākī
died: 1008
prominence: 3
fields:
  - physician
regions:
  - syria
  - egypt
aliases:
  full:
    - داود بن عمر
  nisba:
    - الأنطاكي
ids:
  shamela: 835
  openiti: 1008DawudAntaki
  wikidata: Q6768027
  viaf: "90075818"
  tdv: davud-i-antaki
sources:
  - work: kahhala
    at: 4/140
    for:
      - name
      - died
  - work: hadiyya
    at: 1/362
    for:
      - name
      - died
  - work: tdv
    at: davud-i-antaki
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
