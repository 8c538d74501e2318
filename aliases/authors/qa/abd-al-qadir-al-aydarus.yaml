id: abd-al-qadir-al-aydarus
name:
  ar: عبد القادر العيدروس
  en: Abd al-Qadir al-Aydarus
died: 1038
prominence: 2
aliases:
  full:
    - عبد القادر بن شيخ بن عبد الله
  laqab:
    - محيي الدين
  nisba:
    - العيدروس
ids:
  shamela: 671
  openiti: 1038CabdQadirCaydarus
  lc: n84145956
sources:
  - work: kahhala
    at: 5/288
    for:
      - died
  - work: hadiyya
    at: 1/600
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
