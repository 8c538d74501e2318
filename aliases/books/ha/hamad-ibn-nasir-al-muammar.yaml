- id: al-tuhfa-al-madaniyya
  name:
    ar: التحفة المدنية في العقيدة السلفية
    en: al-Tuhfa al-Madaniyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8585
      editor: عبد السلام بن برجس بن ناصر آل عبد الكريم
  ids:
    openiti: 1225IbnNasirNajdi.TuhfaMadaniyya
  sources:
    - work: openiti
      at: 1225IbnNasirNajdi.TuhfaMadaniyya
      for:
        - author
    - work: shamela
      at: "8585"
      for:
        - name
        - author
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
      editor: عبد السلام بن برجس بن ناصر العبد الكريم
      publisher: دار العاصمة
      year: 1407
  ids:
    openiti: 1225IbnNasirNajdi.FawakihCidhab
  sources:
    - work: openiti
      at: 1225IbnNasirNajdi.FawakihCidhab
      for:
        - author
    - work: shamela
      at: "1"
      for:
        - name
        - author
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
      editor: عبد العزيز بن عدنان العيدان
      publisher: دار ركائز
      year: 1439/2018
  sources:
    - work: shamela
      at: "17"
      for:
        - name
        - author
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
      publisher: دار العاصمة
      place: الرياض
  ids:
    openiti: 1225IbnNasirNajdi.RasailWaFatawa
  sources:
    - work: openiti
      at: 1225IbnNasirNajdi.RasailWaFatawa
      for:
        - author
    - work: shamela
      at: "11210"
      for:
        - name
        - author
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
      publisher: دار العاصمة
      place: الرياض
  ids:
    openiti: 1225IbnNasirNajdi.RasailFiqhiyya
  sources:
    - work: openiti
      at: 1225IbnNasirNajdi.RasailFiqhiyya
      for:
        - author
    - work: shamela
      at: "11276"
      for:
        - name
        - author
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
      place: الطائف
      year: 1398
  ids:
    openiti: 1225IbnNasirNajdi.MajmucatRasail
  sources:
    - work: openiti
      at: 1225IbnNasirNajdi.MajmucatRasail
      for:
        - author
    - work: shamela
      at: "11380"
      for:
        - name
        - author
  review:
    status: model-labelled
