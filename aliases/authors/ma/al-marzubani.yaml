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
  - work: kahhala
    at: 11/97
    for:
      - name
      - died
  - work: hadiyya
    at: 2/54
    for:
      - name
      - died
  - work: zirikli
    at: المرزباني
    for:
      - name
      - died
  - work: tdv
    at: merzubani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
