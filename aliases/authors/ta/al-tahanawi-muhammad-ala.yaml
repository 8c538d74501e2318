id: al-tahanawi-muhammad-ala
name:
  ar: محمد أعلى التهانوي
  en: Muhammad A'la al-Tahanawi
  translit: Muḥammad Aʻlá al-Tahānawī
died: after 1158
prominence: 3
school: hanafi
tradition: sunni
fields:
  - philologist
regions:
  - south-asia
aliases:
  known-as:
    - التهانوي
    - محمد علي التهانوي
  full:
    - محمد أعلى بن علي
  nisba:
    - التهانوي
    - الفاروقي
    - الحنفي
ids:
  shamela: 2450
  openiti: 1158IbnCaliFaruqiTahanawi
  wikidata: Q12240809
note: Author of a dictionary of technical terms, not Ashraf Ali Thanawi.
sources:
  - work: kahhala
    at: 11/47
    for:
      - school
    says:
      died: alive in 1158
  - work: hadiyya
    at: 2/326
    for:
      - school
review:
  status: model-labelled
