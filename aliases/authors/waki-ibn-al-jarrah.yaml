id: waki-ibn-al-jarrah
name:
  ar: وكيع بن الجراح
  en: Waki ibn al-Jarrah
died: 197
prominence: 3
aliases:
  known-as:
    - وكيع
  full:
    - وكيع بن الجراح بن مليح
  kunya:
    - أبو سفيان
  nisba:
    - الرؤاسي
    - الكوفي
ids:
  shamela: 306
  openiti: 0197WakicIbnJarrah
  wikidata: Q12251200
review:
  status: model-labelled
