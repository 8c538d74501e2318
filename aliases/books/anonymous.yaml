- id: alf-layla-wa-layla
  name:
    ar: ألف ليلة وليلة
    en: Alf Layla wa Layla
  genres:
    - literature
  prominence: 5
  aliases:
    short-title:
      - ألف ليلة
    english-title:
      - The Thousand and One Nights
      - The Arabian Nights
      - One Thousand and One Nights
    english-gloss:
      - 1001 Nights
  review:
    status: model-labelled

- id: sirat-antara
  name:
    ar: سيرة عنترة بن شداد
    en: Sirat Antara ibn Shaddad
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - سيرة عنترة
      - سيرة عنتر
    english-gloss:
      - The Romance of Antar
  review:
    status: model-labelled

- id: sirat-bani-hilal
  name:
    ar: سيرة بني هلال
    en: Sirat Bani Hilal
  genres:
    - literature
  prominence: 3
  aliases:
    popular-name:
      - السيرة الهلالية
  review:
    status: model-labelled

- id: sirat-sayf-ibn-dhi-yazan
  name:
    ar: سيرة سيف بن ذي يزن
    en: Sirat Sayf ibn Dhi Yazan
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Adventures of Sayf Ben Dhi Yazan
  review:
    status: model-labelled

- id: sirat-al-zahir-baybars
  name:
    ar: سيرة الظاهر بيبرس
    en: Sirat al-Zahir Baybars
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled

- id: sirr-al-asrar-pseudo-aristotle
  name:
    ar: سر الأسرار في تدبير الرياسة
    en: Sirr al-Asrar fi Tadbir al-Riyasa
  genres:
    - governance
  prominence: 2
  aliases:
    full-title:
      - السياسة في تدبير الرياسة
    popular-name:
      - Secretum Secretorum
  note: Presented as Aristotle's advice to Alexander.
  review:
    status: model-labelled

- id: hudud-al-alam
  name:
    ar: حدود العالم من المشرق إلى المغرب
    en: Hudud al-Alam
  genres:
    - geography
  prominence: 3
  aliases:
    short-title:
      - حدود العالم
    english-title:
      - The Regions of the World
  editions:
    - shamela: 10809
  review:
    status: model-labelled

- id: akhbar-al-dawla-al-abbasiyya
  name:
    ar: أخبار الدولة العباسية
    en: Akhbar al-Dawla al-Abbasiyya
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - أخبار العباس وولده
  editions:
    - shamela: 12226
  review:
    status: model-labelled

- id: al-istibsar-fi-ajaib-al-amsar
  name:
    ar: الاستبصار في عجائب الأمصار
    en: al-Istibsar fi Aja'ib al-Amsar
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 11684
  review:
    status: model-labelled

- id: akhbar-majmua
  name:
    ar: أخبار مجموعة في فتح الأندلس
    en: Akhbar Majmu'a
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - أخبار مجموعة
  review:
    status: model-labelled

- id: nubdhat-al-asr
  name:
    ar: نبذة العصر في أخبار ملوك بني نصر
    en: Nubdhat al-Asr
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - نبذة العصر
  editions:
    - shamela: 6646
  review:
    status: model-labelled

- id: bina-al-afal
  name:
    ar: بناء الأفعال
    en: Bina al-Af'al
  genres:
    - grammar
  prominence: 3
  aliases:
    popular-name:
      - متن البناء
      - متن البناء والأساس
  note: A primer of morphology whose authorship is uncertain.
  review:
    status: model-labelled

- id: al-maqsud-fi-al-sarf
  name:
    ar: المقصود في الصرف
    en: al-Maqsud fi al-Sarf
  genres:
    - grammar
  prominence: 3
  aliases:
    popular-name:
      - متن المقصود
  note: A primer of morphology, traditionally ascribed to Abu Hanifa.
  review:
    status: model-labelled
