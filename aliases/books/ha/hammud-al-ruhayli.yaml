- id: al-almaniyya-wa-mawqif-al-islam-minha
  name:
    ar: العلمانية وموقف الإسلام منها
    en: al-Almaniyya wa-Mawqif al-Islam minha
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8823
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422
  review:
    status: model-labelled

- id: al-manhaj-al-sahih-wa-atharuhu-fi-al-dawa
  name:
    ar: المنهج الصحيح وأثره في الدعوة إلى الله تعالى
    en: al-Manhaj al-Sahih wa-Atharuhu fi al-Da'wa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8955
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
  review:
    status: model-labelled

- id: tahsin-al-mujtama-al-muslim
  name:
    ar: تحصين المجتمع المسلم ضد الغزو الفكري
    en: Tahsin al-Mujtama al-Muslim
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10048
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424
      volumes: 1
  review:
    status: model-labelled

- id: qawaid-muhimma-fi-al-amr-bi-al-maruf
  name:
    ar: قواعد مهمة في الأمر بالمعروف والنهي عن المنكر
    en: Qawa'id Muhimma fi al-Amr bi-l-Ma'ruf
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1980
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: manhaj-al-quran-al-karim-fi-dawat-al-mushrikin
  name:
    ar: منهج القرآن الكريم في دعوة المشركين إلى الإسلام
    en: Manhaj al-Qur'an al-Karim fi Da'wat al-Mushrikin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7252
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
      volumes: 2
  review:
    status: model-labelled
