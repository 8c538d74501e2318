- id: al-sharh-al-mumti
  name:
    ar: الشرح الممتع على زاد المستقنع
    en: al-Sharh al-Mumti
  genres:
    - hanbali-fiqh
  prominence: 4
  aliases:
    short-title:
      - الشرح الممتع
  editions:
    - shamela: 10649
  relations:
    commentary-on:
      - zad-al-mustaqni
  review:
    status: model-labelled

- id: majmu-fatawa-ibn-uthaymin
  name:
    ar: مجموع فتاوى ورسائل العثيمين
    en: Majmu Fatawa wa Rasa'il al-Uthaymin
  genres:
    - fatwas
  prominence: 4
  aliases:
    popular-name:
      - مجموع فتاوى ابن عثيمين
      - فتاوى ابن عثيمين
  editions:
    - shamela: 12293
  review:
    status: model-labelled

- id: sharh-riyad-al-salihin-ibn-uthaymin
  name:
    ar: شرح رياض الصالحين
    en: Sharh Riyad al-Salihin
  genres:
    - hadith-commentary
  prominence: 4
  editions:
    - shamela: 9260
  relations:
    commentary-on:
      - riyad-al-salihin
  review:
    status: model-labelled

- id: sharh-al-arbain-ibn-uthaymin
  name:
    ar: شرح الأربعين النووية للعثيمين
    en: Sharh al-Arba'in al-Nawawiyya lil-Uthaymin
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - شرح الأربعين النووية
  editions:
    - shamela: 21812
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled

- id: al-qawl-al-mufid-ibn-uthaymin
  name:
    ar: القول المفيد على كتاب التوحيد
    en: al-Qawl al-Mufid ala Kitab al-Tawhid
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - القول المفيد
  editions:
    - shamela: 7339
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: sharh-al-wasitiyya-ibn-uthaymin
  name:
    ar: شرح العقيدة الواسطية للعثيمين
    en: Sharh al-Aqida al-Wasitiyya lil-Uthaymin
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - شرح العقيدة الواسطية
  editions:
    - shamela: 11250
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: sharh-thalathat-al-usul-ibn-uthaymin
  name:
    ar: شرح ثلاثة الأصول للعثيمين
    en: Sharh Thalathat al-Usul lil-Uthaymin
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - شرح ثلاثة الأصول
      - شرح الأصول الثلاثة
    english-title:
      - Explanation of the Three Fundamental Principles of Islaam
  editions:
    - shamela: 11257
  relations:
    commentary-on:
      - thalathat-al-usul
  review:
    status: model-labelled

- id: al-qawaid-al-muthla
  name:
    ar: القواعد المثلى في صفات الله وأسمائه الحسنى
    en: al-Qawa'id al-Muthla
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - القواعد المثلى
    english-title:
      - Exemplary Principles Concerning the Beautiful Names and Attributes of Allah
  editions:
    - shamela: 8874
  review:
    status: model-labelled

- id: al-usul-min-ilm-al-usul
  name:
    ar: الأصول من علم الأصول
    en: al-Usul min Ilm al-Usul
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 9942
  review:
    status: model-labelled

- id: usul-fi-al-tafsir
  name:
    ar: أصول في التفسير
    en: Usul fi al-Tafsir
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 21796
  review:
    status: model-labelled

- id: fatawa-arkan-al-islam
  name:
    ar: فتاوى أركان الإسلام
    en: Fatawa Arkan al-Islam
  genres:
    - fatwas
  prominence: 3
  aliases:
    english-title:
      - Islamic Verdicts on the Pillars of Islam
  editions:
    - shamela: 9924
  review:
    status: model-labelled

- id: fatawa-nur-ala-al-darb-ibn-uthaymin
  name:
    ar: فتاوى نور على الدرب للعثيمين
    en: Fatawa Nur ala al-Darb lil-Uthaymin
  genres:
    - fatwas
  prominence: 3
  aliases:
    short-title:
      - فتاوى نور على الدرب
      - نور على الدرب
  editions:
    - shamela: 2300
  review:
    status: model-labelled

- id: liqa-al-bab-al-maftuh
  name:
    ar: لقاء الباب المفتوح
    en: Liqa al-Bab al-Maftuh
  genres:
    - fatwas
  prominence: 3
  aliases:
    popular-name:
      - لقاءات الباب المفتوح
  editions:
    - shamela: 7687
  review:
    status: model-labelled

- id: fath-dhi-al-jalal-wa-al-ikram
  name:
    ar: فتح ذي الجلال والإكرام بشرح بلوغ المرام
    en: Fath Dhi al-Jalal wa al-Ikram
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - فتح ذي الجلال والإكرام
    popular-name:
      - شرح بلوغ المرام لابن عثيمين
  editions:
    - shamela: 29558
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled

- id: tafsir-ibn-uthaymin
  name:
    ar: تفسير ابن عثيمين
    en: Tafsir Ibn Uthaymin
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير العثيمين
  editions:
    - shamela: 544
      canonical: true
      reason: The opening part, on al-Fatiha and al-Baqara.
    - shamela: 545
      supplement: true
    - shamela: 547
      supplement: true
    - shamela: 548
      supplement: true
    - shamela: 549
      supplement: true
    - shamela: 550
      supplement: true
    - shamela: 553
      supplement: true
    - shamela: 554
      supplement: true
    - shamela: 555
      supplement: true
    - shamela: 1537
      supplement: true
    - shamela: 21805
      supplement: true
    - shamela: 21807
      supplement: true
    - shamela: 21808
      supplement: true
    - shamela: 132428
      supplement: true
    - shamela: 132429
      supplement: true
    - shamela: 150303
      supplement: true
    - shamela: 150304
      supplement: true
    - shamela: 151156
      supplement: true
    - shamela: 151157
      supplement: true
    - shamela: 151158
      supplement: true
    - shamela: 151159
      supplement: true
    - shamela: 151160
      supplement: true
    - shamela: 151161
      supplement: true
    - shamela: 151162
      supplement: true
    - shamela: 151163
      supplement: true
    - shamela: 151164
      supplement: true
    - shamela: 151165
      supplement: true
    - shamela: 151166
      supplement: true
    - shamela: 151167
      supplement: true
    - shamela: 151168
      supplement: true
  note: Shamela holds it in parts, each row having one sura or a few.
  review:
    status: model-labelled

- id: aqidat-ahl-al-sunna-ibn-uthaymin
  name:
    ar: عقيدة أهل السنة والجماعة للعثيمين
    en: Aqidat Ahl al-Sunna wa al-Jama'a li-l-Uthaymin
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 5143
  review:
    status: model-labelled

- id: sharh-al-bayquniyya-ibn-uthaymin
  name:
    ar: شرح المنظومة البيقونية للعثيمين
    en: Sharh al-Manzuma al-Bayquniyya li-l-Uthaymin
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 11254
  relations:
    commentary-on:
      - al-bayquniyya
  review:
    status: model-labelled
