id: radi-al-din-al-astarabadhi
name:
  ar: الرضي الأستراباذي
  en: al-Radi al-Astarabadhi
  translit: al-Raḍī al-Astarābādhī
died: about 686
prominence: 3
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - محمد بن الحسن
  laqab:
    - رضي الدين
    - نجم الدين
  nisba:
    - الأستراباذي
    - الأسترابادي
  epithet:
    - نجم الأئمة
ids:
  shamela: 352
  openiti: 0686RadiDinAstarabadhi
  wikidata: Q28715012
  tdv: radi-el-esterabadi
note: Grammarian cited as al-Radi, not the poet al-Sharif al-Radi.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
