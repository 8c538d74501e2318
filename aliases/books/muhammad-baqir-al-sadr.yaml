- id: iqtisaduna
  name:
    ar: اقتصادنا
    en: Iqtisaduna
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    english-title:
      - Our Economics
  review:
    status: model-labelled

- id: falsafatuna
  name:
    ar: فلسفتنا
    en: Falsafatuna
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - Our Philosophy
  review:
    status: model-labelled

- id: durus-fi-ilm-al-usul
  name:
    ar: دروس في علم الأصول
    en: Durus fi Ilm al-Usul
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    popular-name:
      - حلقات الأصول
    english-title:
      - Lessons in Islamic Jurisprudence
  review:
    status: model-labelled
