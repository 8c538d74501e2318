id: dawud-al-antaki
name:
  ar: داود الأنطاكي
  en: Dawud al-Antaki
  translit: Dāwūd al-Anṭākī
died: 1008
prominence: 3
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
