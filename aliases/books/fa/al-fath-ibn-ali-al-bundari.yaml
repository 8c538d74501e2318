- id: mukhtasar-sana-al-barq-al-shami
  name:
    ar: مختصر سنا البرق الشامي
    en: Mukhtasar Sana al-Barq al-Shami
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - سنا البرق الشامي
  editions:
    - shamela: 5400
  relations:
    abridgement-of:
      - al-barq-al-shami
  ids:
    openiti: 0643FathBundari.MukhtasarSanaBarqShami
  review:
    status: model-labelled
