- id: athar-al-ulama-fi-tahqiq-risalat-al-masjid
  name:
    ar: أثر العلماء في تحقيق رسالة المسجد
    en: Athar al-Ulama fi Tahqiq Risalat al-Masjid
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30925
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1418
      volumes: 1
  review:
    status: model-labelled

- id: islamiyya-la-wahhabiyya
  name:
    ar: إسلامية لا وهابية
    en: Islamiyya la Wahhabiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30888
      publisher: دار كنوز إشبيليا
      year: 1425
  review:
    status: model-labelled

- id: al-ittijahat-al-aqlaniyya-al-muasira
  name:
    ar: الاتجاهات العقلانية المعاصرة أصولها ومناهجها
    en: al-Ittijahat al-Aqlaniyya al-Mu'asira
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37728
  review:
    status: model-labelled

- id: al-taliq-ala-sharh-al-sunna-li-al-barbahari
  name:
    ar: التعليق على شرح السنة للبربهاري
    en: al-Ta'liq ala Sharh al-Sunna li-l-Barbahari
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37718
  relations:
    commentary-on:
      - sharh-al-sunna-al-barbahari
  review:
    status: model-labelled

- id: al-ulama-hum-al-duat
  name:
    ar: العلماء هم الدعاة
    en: al-Ulama Hum al-Du'at
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1861
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-ghuluww-al-asbab-wa-al-ilaj
  name:
    ar: الغلو الأسباب والعلاج
    en: al-Ghuluww al-Asbab wa-l-Ilaj
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1134
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: durus-al-shaykh-nasir-al-aql
  name:
    ar: دروس الشيخ ناصر العقل
    en: Durus al-Shaykh Nasir al-Aql
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37729
  review:
    status: model-labelled

- id: sharh-al-tadmuriyya-nasir-al-aql
  name:
    ar: شرح التدمرية
    en: Sharh al-Tadmuriyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37727
  relations:
    commentary-on:
      - al-tadmuriyya
  review:
    status: model-labelled

- id: sharh-al-aqida-al-tahawiyya-li-nasir-al-aql
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37433
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled

- id: sharh-bab-tawhid-al-uluhiyya
  name:
    ar: شرح باب توحيد الألوهية من فتاوى ابن تيمية
    en: Sharh Bab Tawhid al-Uluhiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37720
  relations:
    commentary-on:
      - majmu-al-fatawa
  review:
    status: model-labelled

- id: sharh-bab-tawhid-al-rububiyya
  name:
    ar: شرح باب توحيد الربوبية من فتاوى ابن تيمية
    en: Sharh Bab Tawhid al-Rububiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37722
  relations:
    commentary-on:
      - majmu-al-fatawa
  review:
    status: model-labelled

- id: sharh-aqidat-al-salaf-li-al-sabuni
  name:
    ar: شرح عقيدة السلف للصابوني
    en: Sharh Aqidat al-Salaf li-l-Sabuni
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37726
  relations:
    commentary-on:
      - aqidat-al-salaf-al-sabuni
  review:
    status: model-labelled

- id: sharh-kitab-fadl-al-islam
  name:
    ar: شرح كتاب فضل الإسلام لمحمد بن عبد الوهاب
    en: Sharh Kitab Fadl al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37719
  relations:
    commentary-on:
      - fadl-al-islam
  review:
    status: model-labelled

- id: sharh-kitab-qaida-jalila
  name:
    ar: شرح كتاب قاعدة جليلة في التوسل والوسيلة
    en: Sharh Kitab Qa'ida Jalila
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37717
  relations:
    commentary-on:
      - qaida-jalila-fi-al-tawassul
  review:
    status: model-labelled

- id: sharh-lumat-al-itiqad-nasir-al-aql
  name:
    ar: شرح لمعة الاعتقاد
    en: Sharh Lum'at al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37724
  relations:
    commentary-on:
      - lumat-al-itiqad
  review:
    status: model-labelled

- id: mujmal-usul-ahl-al-sunna
  name:
    ar: مجمل أصول أهل السنة
    en: Mujmal Usul Ahl al-Sunna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37721
  review:
    status: model-labelled
