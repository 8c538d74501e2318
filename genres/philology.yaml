id: philology
name:
  ar: كتب اللغة
  en: Arabic Philology
  translit: Kutub al-Lugha
prominence: 3
aliases:
  known-as:
    - اللغة
    - اللغة العربية
    - علوم اللغة
    - Language
    - Arabic language
    - Arabic
    - Philology
    - Linguistics
    - Bahasa Arab
    - Arapça
  sub-topic:
    - فقه اللغة
    - الاشتقاق
    - الأضداد
    - لحن العامة
ids:
  shamela: 29
review:
  status: model-labelled
