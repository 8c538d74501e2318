- id: al-mukhtasar-al-wafi-li-ahamm-masail-al-tahara
  name:
    ar: المختصر الوافي لأهم مسائل الطهارة
    en: al-Mukhtasar al-Wafi li-Ahamm Masa'il al-Tahara
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30140
  review:
    status: model-labelled
