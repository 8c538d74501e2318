id: abd-al-rahman-al-kawakibi
name:
  ar: عبد الرحمن الكواكبي
  en: Abd al-Rahman al-Kawakibi
  translit: ʻAbd al-Raḥmān al-Kawākibī
born: about 1271
died: 1320
prominence: 3
tradition: sunni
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
