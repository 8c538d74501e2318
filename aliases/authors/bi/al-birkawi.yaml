id: al-birkawi
name:
  ar: البركوي
  en: al-Birkawi
  translit: al-Birkawī
born: 929
died: 981
prominence: 3
school: hanafi
tradition: sunni
regions:
  - anatolia
aliases:
  known-as:
    - البركلي
  full:
    - محمد بن بير علي
  laqab:
    - تقي الدين
  nisba:
    - البركوي
    - الرومي
    - الحنفي
  regional:
    - Birgivi
    - Birgivi Mehmed Efendi
ids:
  shamela: 1279
  openiti: 0981TaqiDinRumi
  wikidata: Q167660
  viaf: "59888184"
  tdv: birgivi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
