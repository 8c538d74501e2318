id: mamar-ibn-rashid
name:
  ar: معمر بن راشد
  en: Ma'mar ibn Rashid
  translit: Maʻmar ibn Rāshid
born: 95 or 96
died: 153
prominence: 3
fields:
  - traditionist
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
  - work: kahhala
    at: 12/309
    for:
      - name
      - died
    says:
      born: 95
  - work: hadiyya
    at: 2/466
    for:
      - name
      - died
  - work: taqrib
    at: "6809"
    for:
      - name
    says:
      died: 154
  - work: tdv
    at: mamer-b-rasid
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
