id: mashhur-al-salman
name:
  ar: مشهور آل سلمان
  en: Mashhur Al Salman
prominence: 2
regions:
  - syria
teachers:
  - al-albani
aliases:
  known-as:
    - مشهور حسن سلمان
  full:
    - مشهور بن حسن
  kunya:
    - أبو عبيدة
ids:
  shamela: 1423
review:
  status: model-labelled
