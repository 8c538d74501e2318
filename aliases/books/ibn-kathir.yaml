- id: tafsir-ibn-kathir
  name:
    ar: تفسير ابن كثير
    en: Tafsir Ibn Kathir
  genres:
    - tafsir
  prominence: 5
  aliases:
    full-title:
      - تفسير القرآن العظيم
  editions:
    - shamela: 8473
      editor: سامي السلامة
      publisher: طيبة
      canonical: true
      reason: The Dar Tayba edition, which is the one usually cited.
    - shamela: 23604
      publisher: العلمية
    - shamela: 1509
      publisher: أولاد الشيخ
    - shamela: 1503
      publisher: ابن الجوزي
  review:
    status: model-labelled

- id: al-bidaya-wa-al-nihaya
  name:
    ar: البداية والنهاية
    en: al-Bidaya wa al-Nihaya
  genres:
    - history
  prominence: 5
  aliases:
    popular-name:
      - تاريخ ابن كثير
    english-gloss:
      - The Beginning and the End
  editions:
    - shamela: 4445
      editor: التركي
      publisher: هجر
      canonical: true
      reason: Al-Turki's critical edition.
    - shamela: 8376
      editor: شيري
    - shamela: 23708
      publisher: السعادة
    - shamela: 30097
      publisher: دار ابن كثير
    - shamela: 30098
      publisher: دار ابن كثير
  review:
    status: model-labelled

- id: qisas-al-anbiya-ibn-kathir
  name:
    ar: قصص الأنبياء
    en: Qisas al-Anbiya
  genres:
    - history
  prominence: 5
  aliases:
    english-title:
      - Stories of the Prophets
  editions:
    - shamela: 932
  relations:
    part-of:
      - al-bidaya-wa-al-nihaya
  review:
    status: model-labelled

- id: al-sira-al-nabawiyya-ibn-kathir
  name:
    ar: السيرة النبوية
    en: al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 3
  aliases:
    popular-name:
      - سيرة ابن كثير
    english-title:
      - The Life of the Prophet Muhammad
  editions:
    - shamela: 930
  relations:
    part-of:
      - al-bidaya-wa-al-nihaya
  review:
    status: model-labelled

- id: al-nihaya-fi-al-fitan
  name:
    ar: النهاية في الفتن والملاحم
    en: al-Nihaya fi al-Fitan wa al-Malahim
  genres:
    - creed
    - history
  prominence: 3
  aliases:
    english-title:
      - Book of the End
  editions:
    - shamela: 11818
  relations:
    part-of:
      - al-bidaya-wa-al-nihaya
  review:
    status: model-labelled

- id: ikhtisar-ulum-al-hadith
  name:
    ar: اختصار علوم الحديث
    en: Ikhtisar Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    popular-name:
      - الباعث الحثيث
      - الباعث الحثيث إلى اختصار علوم الحديث
  editions:
    - shamela: 21571
  relations:
    abridgement-of:
      - muqaddimat-ibn-al-salah
  review:
    status: model-labelled

- id: al-fusul-fi-sirat-al-rasul
  name:
    ar: الفصول في سيرة الرسول
    en: al-Fusul fi Sirat al-Rasul
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9241
  review:
    status: model-labelled

- id: jami-al-masanid-wa-al-sunan
  name:
    ar: جامع المسانيد والسنن
    en: Jami al-Masanid wa al-Sunan
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 21809
  review:
    status: model-labelled

- id: fadail-al-quran-ibn-kathir
  name:
    ar: فضائل القرآن
    en: Fada'il al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 22800
  review:
    status: model-labelled

- id: musnad-al-faruq
  name:
    ar: مسند الفاروق
    en: Musnad al-Faruq
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 16555
      editor: إمام
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 26039
      editor: قلعجي
  review:
    status: model-labelled

- id: tabaqat-al-shafiiyyin-ibn-kathir
  name:
    ar: طبقات الشافعيين
    en: Tabaqat al-Shafi'iyyin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 12860
  review:
    status: model-labelled
