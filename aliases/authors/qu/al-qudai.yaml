id: al-qudai
name:
  ar: القضاعي
  en: al-Quda'i
  translit: al-Quḍāʻī
died: 454
prominence: 3
school: shafii
tradition: sunni
fields:
  - traditionist
  - historian
regions:
  - egypt
aliases:
  full:
    - محمد بن سلامة بن جعفر
  kunya:
    - أبو عبد الله
  nisba:
    - القضاعي
    - المصري
    - الشافعي
ids:
  shamela: 240
  openiti: 0454Qudaci
  wikidata: Q15431116
  viaf: "29521703"
  tdv: kudai
sources:
  - work: kahhala
    at: 10/42
    for:
      - name
      - died
      - school
  - work: zirikli
    at: القضاعي
    for:
      - name
      - died
  - work: tdv
    at: kudai
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
