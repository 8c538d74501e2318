id: ibn-abi-zayd-al-qayrawani
name:
  ar: ابن أبي زيد القيرواني
  en: Ibn Abi Zayd al-Qayrawani
died: 386
prominence: 4
aliases:
  known-as:
    - ابن أبي زيد
    - القيرواني
  full:
    - عبد الله بن عبد الرحمن
    - عبد الله بن أبي زيد
  kunya:
    - أبو محمد
  nisba:
    - القيرواني
    - النفزي
    - المالكي
  epithet:
    - مالك الصغير
ids:
  shamela: 428
  openiti: 0386IbnAbiZaydQayrawani
  wikidata: Q5984167
review:
  status: model-labelled
