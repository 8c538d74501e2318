id: tafsir
name:
  ar: التفسير
  en: Quran Commentary
  translit: al-Tafsir
prominence: 5
aliases:
  known-as:
    - التفاسير
    - تفسير القرآن
    - Exegesis
    - Quranic exegesis
    - Quranic commentary
    - Quran interpretation
    - Exégèse
  sub-topic:
    - التفسير بالمأثور
    - التفسير الموضوعي
    - آيات الأحكام
ids:
  shamela: 3
review:
  status: model-labelled
