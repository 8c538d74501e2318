- id: sharh-al-tahawiyya-al-rajihi
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1094
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled

- id: asila-wa-ajwiba-fi-al-iman-wa-al-kufr
  name:
    ar: أسئلة وأجوبة في الإيمان والكفر
    en: As'ila wa-Ajwiba fi al-Iman wa-l-Kufr
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1795
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-qawl-al-bayyin-al-azhar
  name:
    ar: القول البين الأظهر في الدعوة إلى الله والأمر بالمعروف والنهي عن المنكر
    en: al-Qawl al-Bayyin al-Azhar
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1883
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: taliqat-ala-sharh-lumat-al-itiqad
  name:
    ar: تعليقات على شرح لمعة الاعتقاد
    en: Ta'liqat ala Sharh Lum'at al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 4098
  relations:
    commentary-on:
      - lumat-al-itiqad
  review:
    status: model-labelled

- id: tawfiq-al-rabb-al-munim
  name:
    ar: توفيق الرب المنعم بشرح صحيح الإمام مسلم
    en: Tawfiq al-Rabb al-Mun'im
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 11
      publisher: مركز عبد العزيز بن عبد الله الراجحي
      year: 1439/2018
      volumes: 9
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

- id: durus-fi-al-aqida-li-al-rajihi
  name:
    ar: دروس في العقيدة للراجحي
    en: Durus fi al-Aqida li-l-Rajihi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37010
  review:
    status: model-labelled

- id: sharh-al-iqtisad-fi-al-itiqad
  name:
    ar: شرح الاقتصاد في الاعتقاد
    en: Sharh al-Iqtisad fi al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36973
  relations:
    commentary-on:
      - al-iqtisad-fi-al-itiqad-al-maqdisi
  review:
    status: model-labelled

- id: sharh-al-hamawiyya-abd-al-aziz-al-rajihi
  name:
    ar: شرح الحموية لابن تيمية
    en: Sharh al-Hamawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37019
  relations:
    commentary-on:
      - al-fatwa-al-hamawiyya
  review:
    status: model-labelled

- id: sharh-al-wasiyya-al-kubra-abd-al-aziz-al-rajihi
  name:
    ar: شرح الوصية الكبرى لابن تيمية
    en: Sharh al-Wasiyya al-Kubra
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37013
  relations:
    commentary-on:
      - al-wasiyya-al-kubra
  review:
    status: model-labelled

- id: sharh-tathir-al-itiqad
  name:
    ar: شرح تطهير الاعتقاد للصنعاني
    en: Sharh Tathir al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37020
  relations:
    commentary-on:
      - tathir-al-itiqad
  review:
    status: model-labelled

- id: sharh-tafsir-ibn-kathir
  name:
    ar: شرح تفسير ابن كثير
    en: Sharh Tafsir Ibn Kathir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 37048
  relations:
    commentary-on:
      - tafsir-ibn-kathir
  review:
    status: model-labelled

- id: sharh-jami-al-tirmidhi-li-al-rajihi
  name:
    ar: شرح جامع الترمذي للراجحي
    en: Sharh Jami al-Tirmidhi li-l-Rajihi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 36976
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  review:
    status: model-labelled

- id: sharh-sunan-abi-dawud-li-al-rajihi
  name:
    ar: شرح سنن أبي داود
    en: Sharh Sunan Abi Dawud
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 37015
  relations:
    commentary-on:
      - sunan-abi-dawud
  review:
    status: model-labelled

- id: sharh-sunan-ibn-maja-li-al-rajihi
  name:
    ar: شرح سنن ابن ماجه للراجحي
    en: Sharh Sunan Ibn Maja li-l-Rajihi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 36998
  relations:
    commentary-on:
      - sunan-ibn-majah
  review:
    status: model-labelled

- id: sharh-sunan-al-nasai-li-al-rajihi
  name:
    ar: شرح سنن النسائي للراجحي
    en: Sharh Sunan al-Nasa'i li-l-Rajihi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 37016
  relations:
    commentary-on:
      - sunan-al-nasai
  review:
    status: model-labelled

- id: sharh-sahih-ibn-hibban
  name:
    ar: شرح صحيح ابن حبان
    en: Sharh Sahih Ibn Hibban
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 37009
  relations:
    commentary-on:
      - sahih-ibn-hibban
  review:
    status: model-labelled

- id: sharh-sahih-ibn-khuzayma
  name:
    ar: شرح صحيح ابن خزيمة
    en: Sharh Sahih Ibn Khuzayma
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 37017
  relations:
    commentary-on:
      - sahih-ibn-khuzayma
  review:
    status: model-labelled

- id: sharh-aqidat-al-salaf-wa-ashab-al-hadith
  name:
    ar: شرح عقيدة السلف وأصحاب الحديث
    en: Sharh Aqidat al-Salaf wa-Ashab al-Hadith
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37012
  relations:
    commentary-on:
      - aqidat-al-salaf-al-sabuni
  review:
    status: model-labelled

- id: sharh-umdat-al-fiqh-li-al-rajihi
  name:
    ar: شرح عمدة الفقه
    en: Sharh Umdat al-Fiqh
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 37008
  relations:
    commentary-on:
      - umdat-al-fiqh
  review:
    status: model-labelled

- id: sharh-kitab-al-iman-al-awsat
  name:
    ar: شرح كتاب الإيمان الأوسط لابن تيمية
    en: Sharh Kitab al-Iman al-Awsat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36972
  relations:
    commentary-on:
      - al-iman-al-awsat
  review:
    status: model-labelled

- id: sharh-kitab-al-iman-li-abi-ubayd
  name:
    ar: شرح كتاب الإيمان لأبي عبيد
    en: Sharh Kitab al-Iman li-Abi Ubayd
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37024
  relations:
    commentary-on:
      - al-iman-abu-ubayd
  review:
    status: model-labelled

- id: sharh-kitab-al-sunna-li-al-barbahari
  name:
    ar: شرح كتاب السنة للبربهاري
    en: Sharh Kitab al-Sunna li-l-Barbahari
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 35083
  relations:
    commentary-on:
      - sharh-al-sunna-al-barbahari
  review:
    status: model-labelled

- id: fatawa-munawwaa-li-al-rajihi
  name:
    ar: فتاوى منوعة للراجحي
    en: Fatawa Munawwa'a li-l-Rajihi
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 36975
  review:
    status: model-labelled
