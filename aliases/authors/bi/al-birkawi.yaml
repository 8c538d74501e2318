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
fields:
  - jurist
  - grammarian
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
  - work: kahhala
    at: 9/123
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/252
    for:
      - name
      - died
      - school
    says:
      born: 926
  - work: tdv
    at: birgivi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
