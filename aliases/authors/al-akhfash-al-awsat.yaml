id: al-akhfash-al-awsat
name:
  ar: الأخفش الأوسط
  en: al-Akhfash al-Awsat
died: 215
prominence: 3
aliases:
  known-as:
    - الأخفش
  full:
    - سعيد بن مسعدة
  kunya:
    - أبو الحسن
  nisba:
    - المجاشعي
    - البلخي
    - البصري
ids:
  shamela: 864
  openiti: 0215AkhfashAwsat
  wikidata: Q12183327
review:
  status: model-labelled
