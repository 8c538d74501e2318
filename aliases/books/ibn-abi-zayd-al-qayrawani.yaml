- id: risalat-ibn-abi-zayd
  name:
    ar: رسالة ابن أبي زيد القيرواني
    en: Risalat Ibn Abi Zayd al-Qayrawani
  genres:
    - maliki-fiqh
  prominence: 4
  aliases:
    short-title:
      - الرسالة
    popular-name:
      - متن الرسالة
      - الرسالة الفقهية
      - باكورة السعد
      - الرسالة القيروانية
  editions:
    - shamela: 11373
      canonical: true
      reason: The common text; the other row follows al-Tata'i's copy.
    - shamela: 1430
  review:
    status: model-labelled

- id: muqaddimat-risalat-ibn-abi-zayd
  name:
    ar: مقدمة رسالة ابن أبي زيد القيرواني
    en: Muqaddimat Risalat Ibn Abi Zayd al-Qayrawani
  genres:
    - creed
  prominence: 2
  aliases:
    full-title:
      - عقيدة السلف مقدمة أبي زيد القيرواني لكتابه الرسالة
    popular-name:
      - عقيدة ابن أبي زيد القيرواني
      - العقيدة القيروانية
  editions:
    - shamela: 97806
  relations:
    part-of:
      - risalat-ibn-abi-zayd
  review:
    status: model-labelled

- id: al-nawadir-wa-al-ziyadat
  name:
    ar: النوادر والزيادات
    en: al-Nawadir wa al-Ziyadat
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    full-title:
      - النوادر والزيادات على ما في المدونة من غيرها من الأمهات
  editions:
    - shamela: 96257
  review:
    status: model-labelled
