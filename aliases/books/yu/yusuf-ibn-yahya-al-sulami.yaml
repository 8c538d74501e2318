- id: iqd-al-durar-fi-akhbar-al-muntazar
  name:
    ar: عقد الدرر في أخبار المنتظر
    en: Iqd al-Durar fi Akhbar al-Muntazar
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9799
      publisher: مكتبة المنار
  review:
    status: model-labelled
