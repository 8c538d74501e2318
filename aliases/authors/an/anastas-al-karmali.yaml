id: anastas-al-karmali
name:
  ar: أنستاس الكرملي
  en: Anastas al-Karmali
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
