- id: al-hadaiq-al-nadira
  name:
    ar: الحدائق الناضرة في أحكام العترة الطاهرة
    en: al-Hada'iq al-Nadira
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    short-title:
      - الحدائق الناضرة
  review:
    status: model-labelled
