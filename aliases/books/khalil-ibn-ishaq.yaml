- id: mukhtasar-khalil
  name:
    ar: مختصر خليل
    en: Mukhtasar Khalil
  genres:
    - maliki-fiqh
  prominence: 4
  aliases:
    popular-name:
      - مختصر سيدي خليل
      - المختصر الخليلي
  editions:
    - shamela: 11355
  review:
    status: model-labelled

- id: al-tawdih-khalil
  name:
    ar: التوضيح في شرح مختصر ابن الحاجب
    en: al-Tawdih fi Sharh Mukhtasar Ibn al-Hajib
  genres:
    - maliki-fiqh
  prominence: 3
  editions:
    - shamela: 14442
  relations:
    commentary-on:
      - jami-al-ummahat
  review:
    status: model-labelled
