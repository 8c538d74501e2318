- id: al-hujja-ibn-khalawayh
  name:
    ar: الحجة في القراءات السبع
    en: al-Hujja fi al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 26140
  review:
    status: model-labelled

- id: irab-thalathin-sura
  name:
    ar: إعراب ثلاثين سورة من القرآن الكريم
    en: I'rab Thalathin Sura
  genres:
    - quranic-sciences
    - grammar
  prominence: 2
  aliases:
    short-title:
      - إعراب ثلاثين سورة
  editions:
    - shamela: 13237
  review:
    status: model-labelled

- id: laysa-fi-kalam-al-arab
  name:
    ar: ليس في كلام العرب
    en: Laysa fi Kalam al-Arab
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 13239
  review:
    status: model-labelled
