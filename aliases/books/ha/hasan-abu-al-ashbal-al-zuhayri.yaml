- id: usul-ahl-al-sunna-wa-al-jamaa
  name:
    ar: أصول أهل السنة والجماعة
    en: Usul Ahl al-Sunna wa-l-Jama'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37603
  review:
    status: model-labelled

- id: al-ard-al-muqaddasa-fi-daw-al-kitab-wa-al-sunna
  name:
    ar: الأرض المقدسة في ضوء الكتاب والسنة
    en: al-Ard al-Muqaddasa fi Daw al-Kitab wa-l-Sunna
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37611
  review:
    status: model-labelled

- id: al-difa-an-allah-wa-rasulihi-wa-sharihi
  name:
    ar: الدفاع عن الله ورسوله وشرعه
    en: al-Difa an Allah wa-Rasulihi wa-Shar'ihi
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37616
  review:
    status: model-labelled

- id: durus-hasan-abu-al-ashbal
  name:
    ar: دروس الشيخ حسن أبو الأشبال
    en: Durus Hasan Abu al-Ashbal
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37626
  review:
    status: model-labelled

- id: dawra-tadribiyya-fi-mustalah-al-hadith
  name:
    ar: دورة تدريبية في مصطلح الحديث
    en: Dawra Tadribiyya fi Mustalah al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 37606
  review:
    status: model-labelled

- id: durus-hasan-abu-al-ashbal-fi-sharh-usul-itiqad-ahl-al-sunna
  name:
    ar: دروس حسن أبو الأشبال في شرح أصول اعتقاد أهل السنة للالكائي
    en: Durus Hasan Abu al-Ashbal fi Sharh Usul I'tiqad Ahl al-Sunna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37437
  relations:
    commentary-on:
      - sharh-usul-itiqad-ahl-al-sunna
  review:
    status: model-labelled

- id: sharh-sahih-muslim-hasan-abu-al-ashbal-al-zuhayri
  name:
    ar: شرح صحيح مسلم
    en: Sharh Sahih Muslim
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 37026
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

- id: sharh-kitab-al-ibana
  name:
    ar: شرح كتاب الإبانة من أصول الديانة
    en: Sharh Kitab al-Ibana
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37436
  review:
    status: model-labelled

- id: sharh-kitab-al-baith-al-hathith
  name:
    ar: شرح كتاب الباعث الحثيث
    en: Sharh Kitab al-Ba'ith al-Hathith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 37066
  relations:
    commentary-on:
      - al-baith-al-hathith
  review:
    status: model-labelled

- id: fawaid-min-khutbat-al-wada
  name:
    ar: فوائد من خطبة الوداع
    en: Fawa'id min Khutbat al-Wada
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 37624
  review:
    status: model-labelled
