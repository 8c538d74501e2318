id: al-utbi-al-qurtubi
name:
  ar: العتبي
  en: al-Utbi
died: 255
prominence: 2
school: maliki
aliases:
  full:
    - محمد بن أحمد بن عبد العزيز
  kunya:
    - أبو عبد الله
  nisba:
    - العتبي
    - القرطبي
    - الأندلسي
    - المالكي
ids:
  shamela: 1900
  openiti: 0255IbnAhmadQurtubi
  wikidata: Q12190022
  tdv: utbi-muhammed-b-ahmed
sources:
  - work: kahhala
    at: 8/276
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/16
    for:
      - name
      - died
      - school
  - work: tdv
    at: utbi-muhammed-b-ahmed
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
