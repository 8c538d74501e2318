- id: jami-khutab-arafa
  name:
    ar: جامع خطب عرفة
    en: Jami Khutab Arafa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 21761
  review:
    status: model-labelled

- id: hurmat-al-ifsad-fi-al-ard
  name:
    ar: حرمة الإفساد في الأرض
    en: Hurmat al-Ifsad fi al-Ard
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 31088
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: haqiqat-shahadat-anna-muhammadan-rasul-allah
  name:
    ar: حقيقة شهادة أن محمدا رسول الله
    en: Haqiqat Shahadat anna Muhammadan Rasul Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 21770
  review:
    status: model-labelled

- id: rasail-wa-fatawa-abd-al-aziz-al-al-shaykh
  name:
    ar: رسائل وفتاوى عبد العزيز آل الشيخ
    en: Rasa'il wa-Fatawa Abd al-Aziz Al al-Shaykh
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 21771
  review:
    status: model-labelled

- id: kitab-allah-wa-makanatuhu-al-azima
  name:
    ar: كتاب الله ومكانته العظيمة
    en: Kitab Allah wa-Makanatuhu al-Azima
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 21767
  review:
    status: model-labelled
