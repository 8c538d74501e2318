id: al-tahanawi-muhammad-ala
name:
  ar: محمد أعلى التهانوي
  en: Muhammad A'la al-Tahanawi
died: after 1158
prominence: 3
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
review:
  status: model-labelled
