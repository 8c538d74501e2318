id: mamar-ibn-rashid
name:
  ar: معمر بن راشد
  en: Ma'mar ibn Rashid
  translit: Maʻmar ibn Rāshid
born: 95 or 96
died: 153
prominence: 3
regions:
  - yemen
  - iraq
teachers:
  - ibn-shihab-al-zuhri
  - qatada-ibn-diama
  - hammam-ibn-munabbih
aliases:
  full:
    - معمر بن راشد
  kunya:
    - أبو عروة
  nisba:
    - الأزدي
    - البصري
ids:
  shamela: 367
  openiti: 0151MacmarIbnRashid
  wikidata: Q15230056
  tdv: mamer-b-rasid
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
