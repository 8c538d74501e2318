- id: talbis-iblis
  name:
    ar: تلبيس إبليس
    en: Talbis Iblis
  genres:
    - piety
    - sects
  prominence: 4
  aliases:
    english-title:
      - The Devil's Deceptions
      - The Devil's Delusion
  editions:
    - shamela: 11438
      publisher: الفكر
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 11302
      editor: المزيد والسحيباني
    - shamela: 30085
      editor: خير الدين علي
    - shamela: 11407
      publisher: المنهاج
    - shamela: 11408
      publisher: الكتاب العربي
    - shamela: 11405
      publisher: المنيرية
  review:
    status: model-labelled

- id: sayd-al-khatir
  name:
    ar: صيد الخاطر
    en: Sayd al-Khatir
  genres:
    - piety
  prominence: 4
  aliases:
    english-title:
      - Captured Thoughts
  editions:
    - shamela: 12028
  review:
    status: model-labelled

- id: zad-al-masir
  name:
    ar: زاد المسير في علم التفسير
    en: Zad al-Masir
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - زاد المسير
    popular-name:
      - تفسير ابن الجوزي
  editions:
    - shamela: 23619
  review:
    status: model-labelled

- id: al-muntazam
  name:
    ar: المنتظم في تاريخ الملوك والأمم
    en: al-Muntazam
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - المنتظم
  editions:
    - shamela: 12406
  review:
    status: model-labelled

- id: sifat-al-safwa
  name:
    ar: صفة الصفوة
    en: Sifat al-Safwa
  genres:
    - biography
    - piety
  prominence: 3
  editions:
    - shamela: 12031
  relations:
    abridgement-of:
      - hilyat-al-awliya
  review:
    status: model-labelled

- id: al-mawduat-ibn-al-jawzi
  name:
    ar: الموضوعات
    en: al-Mawdu'at
  genres:
    - takhrij
  prominence: 3
  editions:
    - shamela: 882
  review:
    status: model-labelled

- id: al-ilal-al-mutanahiya
  name:
    ar: العلل المتناهية في الأحاديث الواهية
    en: al-Ilal al-Mutanahiya
  genres:
    - hadith-defects
  prominence: 3
  aliases:
    short-title:
      - العلل المتناهية
  editions:
    - shamela: 7351
  review:
    status: model-labelled

- id: manaqib-al-imam-ahmad
  name:
    ar: مناقب الإمام أحمد
    en: Manaqib al-Imam Ahmad
  genres:
    - biography
  prominence: 3
  aliases:
    english-title:
      - Virtues of the Imam Ahmad ibn Hanbal
      - The Life of Ibn Hanbal
  editions:
    - shamela: 13250
  review:
    status: model-labelled

- id: akhbar-al-hamqa
  name:
    ar: أخبار الحمقى والمغفلين
    en: Akhbar al-Hamqa wa al-Mughaffalin
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - أخبار الحمقى
  editions:
    - shamela: 11068
  review:
    status: model-labelled

- id: al-adhkiya
  name:
    ar: الأذكياء
    en: al-Adhkiya
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - أخبار الأذكياء
  editions:
    - shamela: 6938
  review:
    status: model-labelled

- id: dhamm-al-hawa
  name:
    ar: ذم الهوى
    en: Dhamm al-Hawa
  genres:
    - piety
  prominence: 3
  editions:
    - shamela: 6870
  review:
    status: model-labelled

- id: bahr-al-dumu
  name:
    ar: بحر الدموع
    en: Bahr al-Dumu
  genres:
    - piety
  prominence: 3
  aliases:
    english-title:
      - Sea of Tears
  editions:
    - shamela: 2506
  review:
    status: model-labelled

- id: al-mudhish
  name:
    ar: المدهش
    en: al-Mudhish
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 6940
  review:
    status: model-labelled

- id: al-tabsira-ibn-al-jawzi
  name:
    ar: التبصرة
    en: al-Tabsira
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 26351
  review:
    status: model-labelled

- id: al-tahqiq-fi-ahadith-al-khilaf
  name:
    ar: التحقيق في أحاديث الخلاف
    en: al-Tahqiq fi Ahadith al-Khilaf
  genres:
    - takhrij
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 5907
  review:
    status: model-labelled

- id: al-duafa-wa-al-matrukun-ibn-al-jawzi
  name:
    ar: الضعفاء والمتروكون
    en: al-Du'afa wa al-Matrukun
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5830
  review:
    status: model-labelled

- id: kashf-al-mushkil
  name:
    ar: كشف المشكل من حديث الصحيحين
    en: Kashf al-Mushkil
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - كشف المشكل
  editions:
    - shamela: 5906
  relations:
    commentary-on:
      - al-jam-bayn-al-sahihayn-al-humaydi
  review:
    status: model-labelled

- id: nawasikh-al-quran
  name:
    ar: نواسخ القرآن
    en: Nawasikh al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - ناسخ القرآن ومنسوخه
  editions:
    - shamela: 2176
      editor: المليباري
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 38121
      editor: آل زهوي
  review:
    status: model-labelled

- id: daf-shubah-al-tashbih
  name:
    ar: دفع شبه التشبيه بأكف التنزيه
    en: Daf Shubah al-Tashbih
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - دفع شبه التشبيه
    english-title:
      - The Attributes of God
  review:
    status: model-labelled

- id: minhaj-al-qasidin
  name:
    ar: منهاج القاصدين
    en: Minhaj al-Qasidin
  genres:
    - piety
  prominence: 2
  aliases:
    full-title:
      - منهاج القاصدين ومفيد الصادقين
  relations:
    abridgement-of:
      - ihya-ulum-al-din
  review:
    status: model-labelled
