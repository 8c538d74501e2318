id: al-tahanawi-muhammad-ala
name:
  ar: محمد أعلى التهانوي
  en: Muhammad A'la al-Tahanawi
  translit: Muḥammad Aʻlá al-Tahānawī
died: after 1158
prominence: 3
school: hanafi
tradition: sunni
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
review:
  status: model-labelled
