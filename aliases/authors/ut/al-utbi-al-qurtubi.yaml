id: al-utbi-al-qurtubi
name:
  ar: العتبي
  en: al-Utbi
died: 255
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
