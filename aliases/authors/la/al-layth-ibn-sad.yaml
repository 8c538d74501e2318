id: al-layth-ibn-sad
name:
  ar: الليث بن سعد
  en: al-Layth ibn Sa'd
  translit: al-Layth ibn Saʻd
born: 94
died: 175
prominence: 3
tradition: sunni
regions:
  - egypt
teachers:
  - ibn-shihab-al-zuhri
aliases:
  full:
    - الليث بن سعد بن عبد الرحمن
  kunya:
    - أبو الحارث
  nisba:
    - الفهمي
    - المصري
ids:
  shamela: 377
  openiti: 0175LaythIbnSacd
  wikidata: Q2813852
  tdv: leys-b-sad
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
