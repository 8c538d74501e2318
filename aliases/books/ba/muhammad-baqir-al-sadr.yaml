- id: iqtisaduna
  name:
    ar: اقتصادنا
    en: Iqtisaduna
    translit: Iqtiṣādunā
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    english-title:
      - Our Economics
  translations:
    - language: de
      title: Unsere Wirtschaft
    - language: tr
      title: İslam Ekonomi Doktrini
  review:
    status: model-labelled

- id: falsafatuna
  name:
    ar: فلسفتنا
    en: Falsafatuna
    translit: Falsafatunā
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - Our Philosophy
  translations:
    - language: fr
      title: Notre philosophie
  review:
    status: model-labelled

- id: durus-fi-ilm-al-usul
  name:
    ar: دروس في علم الأصول
    en: Durus fi Ilm al-Usul
    translit: Durūs fī ʻilm al-uṣūl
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

- id: al-bank-al-laribawi-fi-al-islam
  name:
    ar: البنك اللاربوي في الإسلام
    en: al-Bank al-Laribawi fi al-Islam
  genres:
    - fiqh-topics
  prominence: 2
  review:
    status: model-labelled

- id: al-fatawa-al-wadiha
  name:
    ar: الفتاوى الواضحة
    en: al-Fatawa al-Wadiha
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: buhuth-fi-sharh-al-urwa-al-wuthqa
  name:
    ar: بحوث في شرح العروة الوثقى
    en: Buhuth fi Sharh al-Urwa al-Wuthqa
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-urwa-al-wuthqa-al-yazdi
  review:
    status: model-labelled

- id: al-usus-al-mantiqiyya-li-al-istiqra
  name:
    ar: الأسس المنطقية للاستقراء
    en: al-Usus al-Mantiqiyya li-l-Istiqra
  genres:
    - logic
  prominence: 2
  aliases:
    english-gloss:
      - The Logical Foundations of Induction
  review:
    status: model-labelled

- id: fadak-fi-al-tarikh
  name:
    ar: فدك في التاريخ
    en: Fadak fi al-Tarikh
    translit: Fadak fī al-tārīkh
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1400MuhammadBaqirSadr.FakFiTarikh
  sources:
    - work: openiti
      at: 1400MuhammadBaqirSadr.FakFiTarikh
      for:
        - name
        - author
  review:
    status: model-labelled
