- id: nafais-al-durar-fi-tarjamat-ibn-hajar-al-haytami
  name:
    ar: نفائس الدرر في ترجمة ابن حجر الهيتمي
    en: Nafa'is al-Durar fi Tarjamat Ibn Hajar al-Haytami
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 3/73
      for:
        - name
        - author
    - work: hadiyya
      at: 1/239
      for:
        - author
  review:
    status: model-labelled
