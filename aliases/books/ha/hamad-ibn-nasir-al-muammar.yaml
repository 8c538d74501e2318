- id: al-tuhfa-al-madaniyya
  name:
    ar: التحفة المدنية في العقيدة السلفية
    en: al-Tuhfa al-Madaniyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8585
  ids:
    openiti: 1225IbnNasirNajdi.TuhfaMadaniyya
  review:
    status: model-labelled

- id: al-fawakih-al-idhab
  name:
    ar: الفواكه العذاب في الرد على من لم يحكم السنة والكتاب
    en: al-Fawakih al-Idhab
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1
      publisher: دار العاصمة
  ids:
    openiti: 1225IbnNasirNajdi.FawakihCidhab
  review:
    status: model-labelled

- id: hukm-al-taqlid
  name:
    ar: حكم التقليد
    en: Hukm al-Taqlid
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 17
  review:
    status: model-labelled

- id: rasail-wa-fatawa-al-shaykh-hamad-ibn-nasir
  name:
    ar: رسائل وفتاوى الشيخ حمد بن ناصر بن عثمان بن معمر
    en: Rasa'il wa-Fatawa al-Shaykh Hamad ibn Nasir
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 11210
  ids:
    openiti: 1225IbnNasirNajdi.RasailWaFatawa
  review:
    status: model-labelled

- id: iddat-rasail-fi-masail-fiqhiyya
  name:
    ar: عدة رسائل في مسائل فقهية
    en: Iddat Rasa'il fi Masa'il Fiqhiyya
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 11276
  ids:
    openiti: 1225IbnNasirNajdi.RasailFiqhiyya
  review:
    status: model-labelled

- id: majmuat-al-rasail-wa-al-masail-wa-al-fatawa
  name:
    ar: مجموعة الرسائل والمسائل والفتاوى
    en: Majmu'at al-Rasa'il wa-l-Masa'il wa-l-Fatawa
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 11380
      publisher: دار ثقيف
  ids:
    openiti: 1225IbnNasirNajdi.MajmucatRasail
  review:
    status: model-labelled
