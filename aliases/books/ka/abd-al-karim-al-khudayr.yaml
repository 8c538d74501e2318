- id: sharh-al-arbain-al-khudayr
  name:
    ar: شرح الأربعين النووية للخضير
    en: Sharh al-Arba'in al-Nawawiyya li-l-Khudayr
  genres:
    - hadith-commentary
  prominence: 1
  aliases:
    short-title:
      - شرح الأربعين النووية
  editions:
    - shamela: 23423
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled

- id: al-taliq-ala-tafsir-al-qurtubi
  name:
    ar: التعليق على تفسير القرطبي
    en: al-Ta'liq ala Tafsir al-Qurtubi
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 26047
  relations:
    gloss-on:
      - tafsir-al-qurtubi
  review:
    status: model-labelled

- id: al-taliq-ala-tafsir-al-jalalayn
  name:
    ar: التعليق على تفسير الجلالين
    en: al-Ta'liq ala Tafsir al-Jalalayn
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 23842
  relations:
    commentary-on:
      - tafsir-al-jalalayn
  review:
    status: model-labelled

- id: al-hadith-al-daif-wa-hukm-al-ihtijaj-bihi
  name:
    ar: الحديث الضعيف وحكم الاحتجاج به
    en: al-Hadith al-Da'if wa-Hukm al-Ihtijaj bihi
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 643
      publisher: دار المسلم
      place: الرياض
      year: 1417/1997
  review:
    status: model-labelled

- id: durus-al-shaykh-abd-al-karim-al-khudayr
  name:
    ar: دروس الشيخ عبد الكريم الخضير
    en: Durus al-Shaykh Abd al-Karim al-Khudayr
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 23349
  review:
    status: model-labelled

- id: sharh-alfiyyat-al-iraqi-li-al-khudayr
  name:
    ar: شرح ألفية العراقي
    en: Sharh Alfiyyat al-Iraqi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 23769
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  review:
    status: model-labelled

- id: sharh-ikhtisar-ulum-al-hadith-li-al-khudayr
  name:
    ar: شرح اختصار علوم الحديث
    en: Sharh Ikhtisar Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 23361
  relations:
    commentary-on:
      - ikhtisar-ulum-al-hadith
  review:
    status: model-labelled

- id: sharh-al-ajurrumiyya-li-al-khudayr
  name:
    ar: شرح الآجرومية
    en: Sharh al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 21509
  relations:
    commentary-on:
      - al-ajurrumiyya
  review:
    status: model-labelled

- id: sharh-al-tajrid-al-sarih
  name:
    ar: شرح التجريد الصريح لأحاديث الجامع الصحيح
    en: Sharh al-Tajrid al-Sarih
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 21700
  relations:
    commentary-on:
      - al-tajrid-al-sarih
  review:
    status: model-labelled

- id: sharh-al-durus-al-muhimma
  name:
    ar: شرح الدروس المهمة لعامة الأمة
    en: Sharh al-Durus al-Muhimma
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 26302
  relations:
    commentary-on:
      - al-durus-al-muhimma
  review:
    status: model-labelled

- id: sharh-al-aqida-al-wasitiyya-li-al-khudayr
  name:
    ar: شرح العقيدة الواسطية
    en: Sharh al-Aqida al-Wasitiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 25863
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: sharh-al-lulu-al-maknun
  name:
    ar: شرح اللؤلؤ المكنون في أحوال الأسانيد والمتون
    en: Sharh al-Lu'lu al-Maknun
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 23405
  review:
    status: model-labelled

- id: sharh-al-muharrar-fi-al-hadith-abd-al-karim-al-khudayr
  name:
    ar: شرح المحرر في الحديث
    en: Sharh al-Muharrar fi al-Hadith
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 6366
  relations:
    commentary-on:
      - al-muharrar-fi-al-hadith
  review:
    status: model-labelled

- id: sharh-al-manzuma-al-bayquniyya-li-al-khudayr
  name:
    ar: شرح المنظومة البيقونية
    en: Sharh al-Manzuma al-Bayquniyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 23743
  relations:
    commentary-on:
      - al-bayquniyya
  review:
    status: model-labelled

- id: sharh-al-manzuma-al-haiyya
  name:
    ar: شرح المنظومة الحائية لابن أبي داود
    en: Sharh al-Manzuma al-Ha'iyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 23408
  relations:
    commentary-on:
      - haiyyat-ibn-abi-dawud
  review:
    status: model-labelled

- id: sharh-al-manzuma-al-mimiyya
  name:
    ar: شرح المنظومة الميمية في الآداب الشرعية
    en: Sharh al-Manzuma al-Mimiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 27194
  review:
    status: model-labelled

- id: sharh-al-muwatta-li-al-khudayr
  name:
    ar: شرح الموطأ للخضير
    en: Sharh al-Muwatta li-l-Khudayr
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 12399
  relations:
    commentary-on:
      - al-muwatta
  review:
    status: model-labelled

- id: sharh-al-waraqat-li-al-khudayr
  name:
    ar: شرح الورقات
    en: Sharh al-Waraqat
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 12878
  relations:
    commentary-on:
      - al-waraqat
  review:
    status: model-labelled

- id: sharh-bulugh-al-maram-li-al-khudayr
  name:
    ar: شرح بلوغ المرام للخضير
    en: Sharh Bulugh al-Maram li-l-Khudayr
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 22644
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled

- id: sharh-jawami-al-akhbar
  name:
    ar: شرح جوامع الأخبار
    en: Sharh Jawami al-Akhbar
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 21803
  review:
    status: model-labelled

- id: sharh-hadith-jabir-fi-sifat-hajj-al-nabi
  name:
    ar: شرح حديث جابر في صفة حج النبي
    en: Sharh Hadith Jabir fi Sifat Hajj al-Nabi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 23774
  review:
    status: model-labelled

- id: sharh-risalat-abi-dawud-li-ahl-makka
  name:
    ar: شرح رسالة أبي داود لأهل مكة
    en: Sharh Risalat Abi Dawud li-Ahl Makka
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 23424
  relations:
    commentary-on:
      - risalat-abi-dawud-ila-ahl-makka
  review:
    status: model-labelled

- id: sharh-zad-al-mustaqni-li-al-khudayr
  name:
    ar: شرح زاد المستقنع
    en: Sharh Zad al-Mustaqni
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 23834
  relations:
    commentary-on:
      - zad-al-mustaqni
  review:
    status: model-labelled

- id: sharh-sunan-al-tirmidhi-li-al-khudayr
  name:
    ar: شرح سنن الترمذي للخضير
    en: Sharh Sunan al-Tirmidhi li-l-Khudayr
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 23777
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  review:
    status: model-labelled

- id: sharh-sahih-al-bukhari-li-al-khudayr
  name:
    ar: شرح صحيح البخاري
    en: Sharh Sahih al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 21724
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: sharh-umdat-al-ahkam-li-al-khudayr
  name:
    ar: شرح عمدة الأحكام
    en: Sharh Umdat al-Ahkam
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 22645
  relations:
    commentary-on:
      - umdat-al-ahkam
  review:
    status: model-labelled

- id: sharh-kitab-al-tawhid-li-al-khudayr
  name:
    ar: شرح كتاب التوحيد
    en: Sharh Kitab al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 21709
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: sharh-kitab-al-hajj-min-sahih-muslim
  name:
    ar: شرح كتاب الحج من صحيح مسلم
    en: Sharh Kitab al-Hajj min Sahih Muslim
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 23422
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

- id: sharh-kitab-al-siyam-min-taqrib-al-asanid
  name:
    ar: شرح كتاب الصيام من تقريب الأسانيد
    en: Sharh Kitab al-Siyam min Taqrib al-Asanid
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 23839
  relations:
    commentary-on:
      - taqrib-al-asanid
  review:
    status: model-labelled

- id: sharh-kitab-al-siyam-min-umdat-al-fiqh
  name:
    ar: شرح كتاب الصيام من عمدة الفقه
    en: Sharh Kitab al-Siyam min Umdat al-Fiqh
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 23745
  relations:
    commentary-on:
      - umdat-al-fiqh
  review:
    status: model-labelled

- id: sharh-kitab-al-ilm-li-abi-khaythama
  name:
    ar: شرح كتاب العلم لأبي خيثمة
    en: Sharh Kitab al-Ilm li-Abi Khaythama
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 21627
  relations:
    commentary-on:
      - al-ilm-abu-khaythama
  review:
    status: model-labelled

- id: sharh-kitab-al-fitan-min-sahih-al-bukhari
  name:
    ar: شرح كتاب الفتن من صحيح البخاري
    en: Sharh Kitab al-Fitan min Sahih al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 21741
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: sharh-lamiyyat-shaykh-al-islam
  name:
    ar: شرح لامية شيخ الإسلام
    en: Sharh Lamiyyat Shaykh al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 27248
  review:
    status: model-labelled

- id: sharh-mukhtasar-al-khiraqi-li-al-khudayr
  name:
    ar: شرح مختصر الخرقي للخضير
    en: Sharh Mukhtasar al-Khiraqi li-l-Khudayr
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 26252
  relations:
    commentary-on:
      - mukhtasar-al-khiraqi
  review:
    status: model-labelled

- id: sharh-muqaddimat-al-tafsir-min-al-nuqaya
  name:
    ar: شرح مقدمة التفسير من النقاية للسيوطي
    en: Sharh Muqaddimat al-Tafsir min al-Nuqaya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 25851
  relations:
    commentary-on:
      - al-nuqaya-li-al-suyuti
  review:
    status: model-labelled

- id: sharh-muqaddimat-sunan-ibn-maja
  name:
    ar: شرح مقدمة سنن ابن ماجه
    en: Sharh Muqaddimat Sunan Ibn Maja
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 27247
  relations:
    commentary-on:
      - sunan-ibn-majah
  review:
    status: model-labelled

- id: sharh-muqaddimat-sahih-muslim
  name:
    ar: شرح مقدمة صحيح مسلم
    en: Sharh Muqaddimat Sahih Muslim
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 23737
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

- id: sharh-mansak-shaykh-al-islam-ibn-taymiyya
  name:
    ar: شرح منسك شيخ الإسلام ابن تيمية
    en: Sharh Mansak Shaykh al-Islam Ibn Taymiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 25814
  relations:
    commentary-on:
      - manasik-al-hajj
  review:
    status: model-labelled

- id: sharh-nukhbat-al-fikar-li-al-khudayr
  name:
    ar: شرح نخبة الفكر
    en: Sharh Nukhbat al-Fikar
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 25955
  relations:
    commentary-on:
      - nukhbat-al-fikar
  review:
    status: model-labelled

- id: sharh-nazm-aqidat-al-saffarini
  name:
    ar: شرح نظم عقيدة السفاريني
    en: Sharh Nazm Aqidat al-Saffarini
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 27254
  relations:
    commentary-on:
      - al-aqida-al-saffariniyya
  review:
    status: model-labelled

- id: kayfa-yabni-talib-al-ilm-maktabatahu
  name:
    ar: كيف يبني طالب العلم مكتبته
    en: Kayfa Yabni Talib al-Ilm Maktabatahu
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 23765
  review:
    status: model-labelled

- id: kayfa-yastafid-talib-al-ilm-min-kutub-al-sunna
  name:
    ar: كيف يستفيد طالب العلم من كتب السنة
    en: Kayfa Yastafid Talib al-Ilm min Kutub al-Sunna
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 25976
  review:
    status: model-labelled

- id: muqarana-bayna-shuruh-kutub-al-sunna-al-sitta
  name:
    ar: مقارنة بين شروح كتب السنة الستة
    en: Muqarana bayna Shuruh Kutub al-Sunna al-Sitta
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 23757
  review:
    status: model-labelled
