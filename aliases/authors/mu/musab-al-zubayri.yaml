id: musab-al-zubayri
name:
  ar: مصعب الزبيري
  en: Mus'ab al-Zubayri
died: 236
prominence: 2
aliases:
  full:
    - مصعب بن عبد الله بن مصعب
  kunya:
    - أبو عبد الله
  nisba:
    - الزبيري
ids:
  shamela: 453
  openiti: 0236AbuCabdAllahZubayri
  wikidata: Q12243468
  tdv: zubeyri
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
