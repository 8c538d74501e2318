id: radi-al-din-al-astarabadhi
name:
  ar: الرضي الأستراباذي
  en: al-Radi al-Astarabadhi
died: about 686
prominence: 3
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
review:
  status: model-labelled
