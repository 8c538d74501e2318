- id: jawahir-al-durar-fi-hall-alfaz-al-mukhtasar
  name:
    ar: جواهر الدرر في حل ألفاظ المختصر
    en: Jawahir al-Durar fi Hall Alfaz al-Mukhtasar
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 150676
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 0942KhalilTatai.JawahirDurar
  review:
    status: model-labelled
