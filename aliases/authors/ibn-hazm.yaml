id: ibn-hazm
name:
  ar: ابن حزم
  en: Ibn Hazm
died: 456
prominence: 5
aliases:
  full:
    - علي بن أحمد بن سعيد بن حزم
  kunya:
    - أبو محمد
  nisba:
    - الأندلسي
    - القرطبي
    - الظاهري
  exonym:
    - Abenhazam
ids:
  shamela: 2
  openiti: 0456IbnHazm
  wikidata: Q317787
review:
  status: model-labelled
