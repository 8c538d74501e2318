id: ahmad-al-rifai
name:
  ar: أحمد الرفاعي
  en: Ahmad al-Rifa'i
  translit: Aḥmad al-Rifāʻī
born: 500 or 512
died: 578
prominence: 3
school: shafii
tradition: sunni
regions:
  - iraq
aliases:
  full:
    - أحمد بن علي
  kunya:
    - أبو العباس
  nisba:
    - الرفاعي
    - البطائحي
    - الشافعي
ids:
  openiti: 0578AhmadRifaci
  lc: n85306302
  tdv: ahmed-er-rifai
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
