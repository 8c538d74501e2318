id: abu-al-khattab-al-kalwadhani
name:
  ar: أبو الخطاب الكلوذاني
  en: Abu al-Khattab al-Kalwadhani
died: 510
prominence: 3
aliases:
  known-as:
    - الكلوذاني
  full:
    - محفوظ بن أحمد بن الحسن
  kunya:
    - أبو الخطاب
  nisba:
    - الكلوذاني
    - البغدادي
    - الحنبلي
ids:
  shamela: 198
  openiti: 0510AbuKhattabKalwadhani
  wikidata: Q25451823
review:
  status: model-labelled
