id: ismail-haqqi-al-burusawi
name:
  ar: إسماعيل حقي البروسوي
  en: Isma'il Haqqi al-Burusawi
  translit: Ismāʻīl Ḥaqqī al-Burūsawī
born: 1063
died: 1137
prominence: 3
school: hanafi
tradition: sunni
fields:
  - exegete
  - sufi
regions:
  - anatolia
aliases:
  known-as:
    - إسماعيل حقي
    - البروسوي
  full:
    - إسماعيل حقي بن مصطفى
  kunya:
    - أبو الفداء
  nisba:
    - البروسوي
    - الإستانبولي
    - الجلوتي
    - الحنفي
  regional:
    - İsmail Hakkı Bursevi
    - Bursevi
ids:
  shamela: 1339
  openiti: 1127IsmacilHaqqiBurusawi
sources:
  - work: kahhala
    at: 2/266
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/219
    for:
      - born
      - died
      - school
disagreements:
  - about: died
    shamela: 1339
    reason: He died in Bursa in 1137 (1725); the catalogue's 1127 is ten years too early.
review:
  status: model-labelled
