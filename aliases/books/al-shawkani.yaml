- id: nayl-al-awtar
  name:
    ar: نيل الأوطار شرح منتقى الأخبار
    en: Nayl al-Awtar
  genres:
    - hadith-commentary
    - general-fiqh
  prominence: 4
  aliases:
    short-title:
      - نيل الأوطار
    full-title:
      - نيل الأوطار من أسرار منتقى الأخبار
  editions:
    - shamela: 9242
      publisher: الحديث
      canonical: true
      reason: A widely cited printing.
    - shamela: 1218
      editor: حلاق
  relations:
    commentary-on:
      - muntaqa-al-akhbar
  review:
    status: model-labelled

- id: fath-al-qadir-al-shawkani
  name:
    ar: فتح القدير
    en: Fath al-Qadir
  genres:
    - tafsir
  prominence: 4
  aliases:
    full-title:
      - فتح القدير الجامع بين فني الرواية والدراية من علم التفسير
    popular-name:
      - تفسير الشوكاني
      - تفسير فتح القدير
  editions:
    - shamela: 23623
  review:
    status: model-labelled

- id: irshad-al-fuhul
  name:
    ar: إرشاد الفحول إلى تحقيق الحق من علم الأصول
    en: Irshad al-Fuhul
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - إرشاد الفحول
  editions:
    - shamela: 11437
  review:
    status: model-labelled

- id: al-sayl-al-jarrar
  name:
    ar: السيل الجرار المتدفق على حدائق الأزهار
    en: al-Sayl al-Jarrar
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - السيل الجرار
  editions:
    - shamela: 7342
  relations:
    commentary-on:
      - al-azhar-fi-fiqh-al-aimma
  review:
    status: model-labelled

- id: al-badr-al-tali-al-shawkani
  name:
    ar: البدر الطالع بمحاسن من بعد القرن السابع
    en: al-Badr al-Tali
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - البدر الطالع
  editions:
    - shamela: 6671
  review:
    status: model-labelled

- id: al-fawaid-al-majmua
  name:
    ar: الفوائد المجموعة في الأحاديث الموضوعة
    en: al-Fawa'id al-Majmu'a
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - الفوائد المجموعة
  editions:
    - shamela: 2671
  review:
    status: model-labelled

- id: al-durar-al-bahiyya-al-shawkani
  name:
    ar: الدرر البهية في المسائل الفقهية
    en: al-Durar al-Bahiyya
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - الدرر البهية
  note: Shamela has no separate copy, but has commentaries on it, such as al-Rawda al-Nadiyya.
  review:
    status: model-labelled

- id: al-darari-al-mudiyya
  name:
    ar: الدراري المضية شرح الدرر البهية
    en: al-Darari al-Mudiyya
  genres:
    - general-fiqh
  prominence: 2
  aliases:
    short-title:
      - الدراري المضية
  editions:
    - shamela: 7264
  relations:
    commentary-on:
      - al-durar-al-bahiyya-al-shawkani
  review:
    status: model-labelled

- id: tuhfat-al-dhakirin
  name:
    ar: تحفة الذاكرين بعدة الحصن الحصين
    en: Tuhfat al-Dhakirin
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - تحفة الذاكرين
  editions:
    - shamela: 6844
  review:
    status: model-labelled

- id: adab-al-talab
  name:
    ar: أدب الطلب ومنتهى الأرب
    en: Adab al-Talab
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - أدب الطلب
  editions:
    - shamela: 6854
      editor: الخشت
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 1562
      editor: السريحي
    - shamela: 1567
      editor: عبد الواحد
  review:
    status: model-labelled

- id: al-fath-al-rabbani-al-shawkani
  name:
    ar: الفتح الرباني من فتاوى الإمام الشوكاني
    en: al-Fath al-Rabbani min Fatawa al-Imam al-Shawkani
  genres:
    - fatwas
  prominence: 2
  editions:
    - shamela: 36543
  review:
    status: model-labelled
