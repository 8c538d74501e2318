id: sects
name:
  ar: الفرق والردود
  en: Sects and Refutations
  translit: al-Firaq wa al-Rudud
prominence: 3
aliases:
  known-as:
    - الفرق
    - الردود
    - الملل والنحل
    - الفرق الإسلامية
    - Sects
    - Refutations
    - Heresiography
    - Polemics
    - Mezhepler tarihi
  sub-topic:
    - الأديان
    - مقارنة الأديان
    - المذاهب الفكرية
    - Religions
    - Comparative religion
    - Dinler tarihi
    - Perbandingan agama
ids:
  shamela: 2
review:
  status: model-labelled
