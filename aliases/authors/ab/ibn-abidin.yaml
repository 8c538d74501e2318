id: ibn-abidin
name:
  ar: ابن عابدين
  en: Ibn Abidin
  translit: Ibn ʻĀbidīn
born: 1198
died: 1252
prominence: 4
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - ابن عابدين الشامي
    - العلامة الشامي
  full:
    - محمد أمين بن عمر بن عبد العزيز
  nisba:
    - الدمشقي
    - الشامي
    - الحنفي
ids:
  shamela: 558
  openiti: 1252IbnCabidinDimashqi
  wikidata: Q4166497
  lc: n84077368
  tdv: ibn-abidin-muhammed-emin
note: Jurist of Damascus, the chief authority of the later Hanafi school.
sources:
  - work: kahhala
    at: 9/77
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/367
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-abidin-muhammed-emin
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
