id: radi-al-din-al-astarabadhi
name:
  ar: الرضي الأستراباذي
  en: al-Radi al-Astarabadhi
  translit: al-Raḍī al-Astarābādhī
died: about 686
prominence: 3
tradition: twelver
fields:
  - grammarian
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
  - work: kahhala
    at: 9/183
    says:
      died: 686
  - work: hadiyya
    at: 2/134
    says:
      died: about 684
  - work: tdv
    at: radi-el-esterabadi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
