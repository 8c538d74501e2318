id: al-mawardi
name:
  ar: الماوردي
  en: al-Mawardi
died: 450
prominence: 4
aliases:
  full:
    - علي بن محمد بن حبيب
  kunya:
    - أبو الحسن
  nisba:
    - الماوردي
    - البصري
    - البغدادي
    - الشافعي
  exonym:
    - Alboacen
ids:
  shamela: 109
  openiti: 0450AbuHasanMawardi
  wikidata: Q335635
review:
  status: model-labelled
