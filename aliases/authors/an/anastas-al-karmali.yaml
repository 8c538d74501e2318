id: anastas-al-karmali
name:
  ar: أنستاس الكرملي
  en: Anastas al-Karmali
born: 1283
died: 1366
prominence: 2
tradition: christian
regions:
  - iraq
aliases:
  known-as:
    - أنستاس ماري الكرملي
ids:
  shamela: 2311
  openiti: 1366AnastasKarmali
  wikidata: Q4751824
  viaf: "39370998"
  tdv: kermeli-anistas-mari
sources:
  - work: kahhala
    at: 3/17
    for:
      - name
      - born
      - died
  - work: tdv
    at: kermeli-anistas-mari
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
