id: al-marzubani
name:
  ar: المرزباني
  en: al-Marzubani
died: 384
prominence: 2
aliases:
  full:
    - محمد بن عمران بن موسى
  kunya:
    - أبو عبيد الله
  nisba:
    - المرزباني
ids:
  shamela: 673
  openiti: 0384IbnCimranMarzubani
  wikidata: Q5602779
  viaf: "49613588"
  tdv: merzubani
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
