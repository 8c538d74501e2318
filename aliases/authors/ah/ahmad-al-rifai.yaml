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
fields:
  - sufi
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
  - work: kahhala
    at: 2/25
    for:
      - name
      - died
    says:
      born: 512
  - work: tdv
    at: ahmed-er-rifai
    for:
      - name
      - died
review:
  status: model-labelled
