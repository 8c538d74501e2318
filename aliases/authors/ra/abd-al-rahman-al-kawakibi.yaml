id: abd-al-rahman-al-kawakibi
name:
  ar: عبد الرحمن الكواكبي
  en: Abd al-Rahman al-Kawakibi
  translit: ʻAbd al-Raḥmān al-Kawākibī
born: about 1271
died: 1320
prominence: 3
tradition: sunni
fields:
  - thinker
regions:
  - syria
  - egypt
aliases:
  known-as:
    - الكواكبي
  full:
    - عبد الرحمن بن أحمد بن مسعود
  nisba:
    - الكواكبي
    - الحلبي
ids:
  shamela: 1743
  openiti: 1320IbnAhmadSayyidFuratiKawakibi
  wikidata: Q2499944
  viaf: "10643441"
  lc: n84077344
sources:
  - work: kahhala
    at: 5/115
    for:
      - name
      - died
    says:
      born: 1271
  - work: zirikli
    at: الكواكبي
    for:
      - name
      - died
    says:
      born: 1265
  - work: shamela
    for:
      - died
review:
  status: model-labelled
