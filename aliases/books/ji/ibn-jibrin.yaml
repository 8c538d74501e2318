- id: fatawa-ibn-jibrin
  name:
    ar: فتاوى ابن جبرين
    en: Fatawa Ibn Jibrin
  genres:
    - fatwas
  prominence: 2
  editions:
    - shamela: 4482
  ids:
    openiti: 1430IbnJibrin.Fatawa
  review:
    status: model-labelled

- id: sharh-al-tahawiyya-ibn-jibrin
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7724
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled

- id: itiqad-ahl-al-sunna-li-ibn-jibrin
  name:
    ar: اعتقاد أهل السنة لابن جبرين
    en: I'tiqad Ahl al-Sunna li-Ibn Jibrin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7707
  review:
    status: model-labelled

- id: al-taliqat-ala-matn-lumat-al-itiqad
  name:
    ar: التعليقات على متن لمعة الاعتقاد
    en: al-Ta'liqat ala Matn Lum'at al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8586
      editor: أبو أنس علي بن حسين أبو لوز
      publisher: دار الصميعي
      year: 1416/1995
  relations:
    commentary-on:
      - lumat-al-itiqad
  review:
    status: model-labelled

- id: durus-al-shaykh-ibn-jibrin
  name:
    ar: دروس الشيخ ابن جبرين
    en: Durus al-Shaykh Ibn Jibrin
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7685
  review:
    status: model-labelled

- id: sharh-akhsar-al-mukhtasarat
  name:
    ar: شرح أخصر المختصرات
    en: Sharh Akhsar al-Mukhtasarat
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 7725
  relations:
    commentary-on:
      - akhsar-al-mukhtasarat
  review:
    status: model-labelled

- id: sharh-usul-al-sunna-li-al-imam-ahmad
  name:
    ar: شرح أصول السنة للإمام أحمد
    en: Sharh Usul al-Sunna li-l-Imam Ahmad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11525
  relations:
    commentary-on:
      - usul-al-sunna-ahmad
  review:
    status: model-labelled

- id: sharh-umdat-al-ahkam
  name:
    ar: شرح عمدة الأحكام
    en: Sharh Umdat al-Ahkam
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 7723
  relations:
    commentary-on:
      - umdat-al-ahkam
  review:
    status: model-labelled

- id: fatawa-fi-al-tawhid
  name:
    ar: فتاوى في التوحيد
    en: Fatawa fi al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36575
      publisher: دار الوطن
      year: 1418
  review:
    status: model-labelled

- id: fusul-wa-masail-tataallaq-bi-al-masajid
  name:
    ar: فصول ومسائل تتعلق بالمساجد
    en: Fusul wa-Masa'il Tata'allaq bi-l-Masajid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31288
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
      volumes: 1
  review:
    status: model-labelled

- id: akhbar-al-ahad
  name:
    ar: أخبار الآحاد في الحديث النبوي
    en: Akhbar al-Ahad fi al-Hadith al-Nabawi
    translit: Akhbār al-āḥād fī al-ḥadīth al-nabawī
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: tdv
      at: abdullah-b-cibrin
      for:
        - name
        - author
  review:
    status: model-labelled
