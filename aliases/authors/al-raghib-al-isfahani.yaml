id: al-raghib-al-isfahani
name:
  ar: الراغب الأصفهاني
  en: al-Raghib al-Isfahani
died: 502
prominence: 4
aliases:
  known-as:
    - الراغب
    - الراغب الأصبهاني
  full:
    - الحسين بن محمد بن المفضل
  kunya:
    - أبو القاسم
  nisba:
    - الأصفهاني
    - الأصبهاني
ids:
  shamela: 35
  openiti: 0502RaghibIsbahani
  wikidata: Q4115571
note: 502 is the traditional year; recent scholarship places him about a century earlier.
review:
  status: model-labelled
