id: taqi-al-din-al-fasi
name:
  ar: تقي الدين الفاسي
  en: Taqi al-Din al-Fasi
born: 775
died: 832
prominence: 2
school: maliki
aliases:
  known-as:
    - التقي الفاسي
  full:
    - محمد بن أحمد بن علي
  kunya:
    - أبو الطيب
  laqab:
    - تقي الدين
  nisba:
    - الفاسي
    - المكي
    - الحسني
    - المالكي
ids:
  shamela: 1058
  openiti: 0832TaqiFasi
  wikidata: Q7684920
  viaf: "90049646"
  tdv: fasi-takiyyuddin
sources:
  - work: kahhala
    at: 8/300
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/187
    for:
      - name
      - born
      - died
  - work: zirikli
    at: الفاسي
    for:
      - name
      - born
      - died
  - work: tdv
    at: fasi-takiyyuddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
