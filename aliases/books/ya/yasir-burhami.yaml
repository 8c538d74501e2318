- id: adab-al-khilaf
  name:
    ar: أدب الخلاف
    en: Adab al-Khilaf
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36994
  review:
    status: model-labelled

- id: durus-yasir-burhami-fi-al-furqan
  name:
    ar: دروس ياسر برهامي في الفرقان بين أولياء الرحمن وأولياء الشيطان
    en: Durus Yasir Burhami fi al-Furqan
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36996
  relations:
    commentary-on:
      - al-furqan-bayna-awliya-al-rahman
  review:
    status: model-labelled

- id: al-qasas-al-qurani
  name:
    ar: القصص القرآني
    en: al-Qasas al-Qur'ani
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37005
  review:
    status: model-labelled

- id: durus-yasir-burhami
  name:
    ar: دروس الشيخ ياسر برهامي
    en: Durus Yasir Burhami
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37004
  review:
    status: model-labelled
