- id: al-madina-al-fadila
  name:
    ar: آراء أهل المدينة الفاضلة
    en: Ara Ahl al-Madina al-Fadila
  genres:
    - philosophy
  prominence: 4
  aliases:
    short-title:
      - المدينة الفاضلة
    full-title:
      - مبادئ آراء أهل المدينة الفاضلة
    english-title:
      - On the Perfect State
    english-gloss:
      - The Virtuous City
  review:
    status: model-labelled

- id: ihsa-al-ulum
  name:
    ar: إحصاء العلوم
    en: Ihsa al-Ulum
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-gloss:
      - Enumeration of the Sciences
  review:
    status: model-labelled

- id: al-musiqa-al-kabir
  name:
    ar: كتاب الموسيقى الكبير
    en: Kitab al-Musiqa al-Kabir
  genres:
    - other-sciences
  prominence: 3
  aliases:
    english-gloss:
      - The Great Book of Music
  review:
    status: model-labelled

- id: al-huruf-al-farabi
  name:
    ar: كتاب الحروف
    en: Kitab al-Huruf
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - Book of Letters
  review:
    status: model-labelled

- id: tahsil-al-saada
  name:
    ar: تحصيل السعادة
    en: Tahsil al-Sa'ada
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Attainment of Happiness
  review:
    status: model-labelled

- id: al-siyasa-al-farabi
  name:
    ar: رسالة في السياسة
    en: Risala fi al-Siyasa
  genres:
    - philosophy
    - governance
  prominence: 2
  aliases:
    short-title:
      - السياسة
  editions:
    - shamela: 7228
  review:
    status: model-labelled
