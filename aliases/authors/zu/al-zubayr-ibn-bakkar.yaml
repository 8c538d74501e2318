id: al-zubayr-ibn-bakkar
name:
  ar: الزبير بن بكار
  en: al-Zubayr ibn Bakkar
born: 172
died: 256
prominence: 2
aliases:
  full:
    - الزبير بن بكار بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الزبيري
    - القرشي
    - الأسدي
ids:
  shamela: 463
  openiti: 0256ZubayrIbnBakkar
  wikidata: Q4703380
  tdv: zubeyr-b-bekkar
sources:
  - work: kahhala
    at: 4/180
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/372
    for:
      - name
      - died
  - work: taqrib
    at: "1991"
    for:
      - name
      - died
  - work: tdv
    at: zubeyr-b-bekkar
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
