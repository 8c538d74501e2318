id: al-zubayr-ibn-bakkar
name:
  ar: الزبير بن بكار
  en: al-Zubayr ibn Bakkar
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
