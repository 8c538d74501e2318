- id: nawazil-ibn-al-hajj
  name:
    ar: نوازل ابن الحاج
    en: Nawazil Ibn al-Hajj
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 2
  aliases:
    full-title:
      - نوازل الأحكام
  sources:
    - work: kahhala
      at: 8/258
      for:
        - name
        - author
  review:
    status: model-labelled
