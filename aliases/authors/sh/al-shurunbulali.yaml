id: al-shurunbulali
name:
  ar: الشرنبلالي
  en: al-Shurunbulali
  translit: al-Shurunbulālī
born: 994
died: 1069
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - حسن بن عمار بن علي
  kunya:
    - أبو الإخلاص
  nisba:
    - الشرنبلالي
    - الوفائي
    - المصري
    - الحنفي
ids:
  shamela: 1265
  openiti: 1069IbnCammarShurunbulali
  wikidata: Q25452012
  lc: n90712577
  tdv: surunbulali
sources:
  - work: kahhala
    at: 3/265
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/292
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: الشرنبلالي
    for:
      - name
      - born
      - died
  - work: tdv
    at: surunbulali
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
