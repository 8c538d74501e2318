id: al-farabi
name:
  ar: الفارابي
  en: al-Farabi
  translit: al-Fārābī
born: about 258
died: 339
prominence: 5
fields:
  - philosopher
regions:
  - iraq
  - syria
aliases:
  full:
    - محمد بن محمد بن طرخان
  kunya:
    - أبو نصر
  nisba:
    - الفارابي
  epithet:
    - المعلم الثاني
  exonym:
    - Alpharabius
    - Alfarabi
    - The Second Teacher
    - Abunaser
    - Alfarabius
ids:
  shamela: 641
  openiti: 0339AbuNasrFarabi
  wikidata: Q160460
  viaf: "105133145"
  tdv: farabi
note: Philosopher, logician and music theorist, called the Second Teacher after Aristotle.
sources:
  - work: kahhala
    at: 11/194
    for:
      - name
      - died
    says:
      born: 260
  - work: hadiyya
    at: 2/39
    for:
      - name
      - died
  - work: tdv
    at: farabi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
