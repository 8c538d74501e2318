id: musab-al-zubayri
name:
  ar: مصعب الزبيري
  en: Mus'ab al-Zubayri
born: 156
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
  - work: kahhala
    at: 12/291
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/462
    for:
      - name
    says:
      died: 233
  - work: taqrib
    at: "6693"
    for:
      - name
      - died
  - work: tdv
    at: zubeyri
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
