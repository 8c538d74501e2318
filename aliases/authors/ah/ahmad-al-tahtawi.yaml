id: ahmad-al-tahtawi
name:
  ar: أحمد الطحطاوي
  en: Ahmad al-Tahtawi
  translit: Aḥmad al-Ṭaḥṭāwī
died: 1231
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - الطحطاوي
  full:
    - أحمد بن محمد بن إسماعيل
  nisba:
    - الطحطاوي
    - الحنفي
ids:
  shamela: 1136
  openiti: 1231IbnMuhammadHanafiTahtawi
  wikidata: Q131386108
note: Hanafi jurist of Cairo, not the reformer Rifa'a al-Tahtawi.
sources:
  - work: kahhala
    at: 2/81
    for:
      - died
      - school
  - work: hadiyya
    at: 1/184
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
