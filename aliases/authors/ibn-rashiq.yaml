id: ibn-rashiq
name:
  ar: ابن رشيق القيرواني
  en: Ibn Rashiq al-Qayrawani
died: 456 or 463
prominence: 3
aliases:
  known-as:
    - ابن رشيق
  full:
    - الحسن بن رشيق
  kunya:
    - أبو علي
  nisba:
    - القيرواني
    - الأزدي
    - المسيلي
ids:
  shamela: 839
  openiti: 0463IbnRashiqQayrawani
  wikidata: Q3147452
review:
  status: model-labelled
