- id: al-riaya-li-huquq-allah
  name:
    ar: الرعاية لحقوق الله
    en: al-Ri'aya li-Huquq Allah
  genres:
    - sufism
    - piety
  prominence: 3
  aliases:
    short-title:
      - الرعاية
    english-gloss:
      - The Observance of the Rights of God
  review:
    status: model-labelled

- id: risalat-al-mustarshidin
  name:
    ar: رسالة المسترشدين
    en: Risalat al-Mustarshidin
  genres:
    - sufism
    - piety
  prominence: 3
  aliases:
    english-title:
      - Treatise for the Seekers of Guidance
  editions:
    - shamela: 6871
  review:
    status: model-labelled

- id: adab-al-nufus
  name:
    ar: آداب النفوس
    en: Adab al-Nufus
  genres:
    - sufism
    - piety
  prominence: 2
  editions:
    - shamela: 6853
  review:
    status: model-labelled

- id: fahm-al-quran
  name:
    ar: فهم القرآن
    en: Fahm al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    full-title:
      - فهم القرآن ومعانيه
  editions:
    - shamela: 5550
  review:
    status: model-labelled

- id: al-tawahhum
  name:
    ar: التوهم
    en: al-Tawahhum
  genres:
    - piety
  prominence: 2
  aliases:
    full-title:
      - التوهم في وصف أحوال الآخرة
  editions:
    - shamela: 21799
  review:
    status: model-labelled
