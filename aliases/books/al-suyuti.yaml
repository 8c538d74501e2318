- id: al-itqan
  name:
    ar: الإتقان في علوم القرآن
    en: al-Itqan fi Ulum al-Quran
  genres:
    - quranic-sciences
  prominence: 5
  aliases:
    short-title:
      - الإتقان
    english-title:
      - The Perfect Guide to the Sciences of the Qur'an
  editions:
    - shamela: 11728
  review:
    status: model-labelled

- id: al-durr-al-manthur
  name:
    ar: الدر المنثور في التفسير بالمأثور
    en: al-Durr al-Manthur
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - الدر المنثور
    popular-name:
      - تفسير الدر المنثور
      - تفسير السيوطي
    english-gloss:
      - The Scattered Pearls
  editions:
    - shamela: 12884
  review:
    status: model-labelled

- id: tadrib-al-rawi
  name:
    ar: تدريب الراوي في شرح تقريب النواوي
    en: Tadrib al-Rawi
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - تدريب الراوي
  editions:
    - shamela: 9329
  relations:
    commentary-on:
      - al-taqrib-wa-al-taysir
  review:
    status: model-labelled

- id: al-jami-al-saghir-al-suyuti
  name:
    ar: الجامع الصغير في أحاديث البشير النذير
    en: al-Jami al-Saghir
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    short-title:
      - الجامع الصغير
    popular-name:
      - الجامع الصغير وزيادته
  editions:
    - shamela: 21659
  relations:
    selection-from:
      - jam-al-jawami-al-suyuti
  review:
    status: model-labelled

- id: jam-al-jawami-al-suyuti
  name:
    ar: جمع الجوامع
    en: Jam al-Jawami
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    popular-name:
      - الجامع الكبير
  editions:
    - shamela: 127677
  review:
    status: model-labelled

- id: jami-al-ahadith-al-suyuti
  name:
    ar: جامع الأحاديث
    en: Jami al-Ahadith
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 1438
  note: A modern arrangement of al-Suyuti's hadith compendia.
  review:
    status: model-labelled

- id: al-ashbah-wa-al-nazair-al-suyuti
  name:
    ar: الأشباه والنظائر
    en: al-Ashbah wa al-Naza'ir
  genres:
    - legal-maxims
    - shafii-fiqh
  prominence: 4
  aliases:
    full-title:
      - الأشباه والنظائر في قواعد وفروع فقه الشافعية
  editions:
    - shamela: 21719
  review:
    status: model-labelled

- id: tarikh-al-khulafa
  name:
    ar: تاريخ الخلفاء
    en: Tarikh al-Khulafa
  genres:
    - history
  prominence: 4
  aliases:
    english-title:
      - History of the Caliphs
      - The History of the Khalifahs Who Took the Right Way
  editions:
    - shamela: 11997
      editor: إبراهيم صالح
      canonical: true
      reason: A critical edition.
    - shamela: 30181
      editor: عبد الحميد
    - shamela: 30183
      editor: عكاوي
    - shamela: 30182
      publisher: الباز
    - shamela: 11995
      publisher: المنهاج
  review:
    status: model-labelled

- id: lubab-al-nuqul
  name:
    ar: لباب النقول في أسباب النزول
    en: Lubab al-Nuqul
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    short-title:
      - لباب النقول
  editions:
    - shamela: 2247
  review:
    status: model-labelled

- id: al-hawi-lil-fatawi
  name:
    ar: الحاوي للفتاوي
    en: al-Hawi lil-Fatawi
  genres:
    - fatwas
  prominence: 3
  aliases:
    popular-name:
      - فتاوى السيوطي
  editions:
    - shamela: 21723
  review:
    status: model-labelled

- id: al-khasais-al-kubra
  name:
    ar: الخصائص الكبرى
    en: al-Khasa'is al-Kubra
  genres:
    - sira
  prominence: 3
  aliases:
    full-title:
      - كفاية الطالب اللبيب في خصائص الحبيب
  editions:
    - shamela: 6590
  review:
    status: model-labelled

- id: al-muzhir
  name:
    ar: المزهر في علوم اللغة وأنواعها
    en: al-Muzhir
  genres:
    - philology
  prominence: 3
  aliases:
    short-title:
      - المزهر
  editions:
    - shamela: 6936
  review:
    status: model-labelled

- id: ham-al-hawami
  name:
    ar: همع الهوامع في شرح جمع الجوامع
    en: Ham al-Hawami
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - همع الهوامع
  editions:
    - shamela: 6975
  review:
    status: model-labelled

- id: al-iqtirah-al-suyuti
  name:
    ar: الاقتراح في أصول النحو
    en: al-Iqtirah fi Usul al-Nahw
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الاقتراح
  editions:
    - shamela: 14246
      publisher: القلم
      canonical: true
      reason: One of two printings of about equal length.
    - shamela: 95692
      publisher: البيروتي
  review:
    status: model-labelled

- id: bughyat-al-wuah
  name:
    ar: بغية الوعاة في طبقات اللغويين والنحاة
    en: Bughyat al-Wu'ah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - بغية الوعاة
  editions:
    - shamela: 6744
  review:
    status: model-labelled

- id: husn-al-muhadara
  name:
    ar: حسن المحاضرة في تاريخ مصر والقاهرة
    en: Husn al-Muhadara
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - حسن المحاضرة
  editions:
    - shamela: 3283
  review:
    status: model-labelled

- id: al-laali-al-masnua
  name:
    ar: اللآلئ المصنوعة في الأحاديث الموضوعة
    en: al-La'ali al-Masnu'a
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - اللآلئ المصنوعة
  editions:
    - shamela: 6062
  relations:
    abridgement-of:
      - al-mawduat-ibn-al-jawzi
  review:
    status: model-labelled

- id: alfiyyat-al-suyuti
  name:
    ar: ألفية السيوطي في علم الحديث
    en: Alfiyyat al-Suyuti
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - ألفية السيوطي
    full-title:
      - نظم الدرر في علم الأثر
  editions:
    - shamela: 1089
      editor: القاسم
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 10483
      editor: الفحل
  review:
    status: model-labelled

- id: tanwir-al-hawalik
  name:
    ar: تنوير الحوالك شرح موطأ مالك
    en: Tanwir al-Hawalik
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - تنوير الحوالك
  editions:
    - shamela: 5757
  relations:
    commentary-on:
      - al-muwatta
  review:
    status: model-labelled

- id: al-dibaj-ala-sahih-muslim
  name:
    ar: الديباج على صحيح مسلم بن الحجاج
    en: al-Dibaj ala Sahih Muslim
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    popular-name:
      - شرح السيوطي على مسلم
  editions:
    - shamela: 1712
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

- id: tabaqat-al-huffaz-al-suyuti
  name:
    ar: طبقات الحفاظ
    en: Tabaqat al-Huffaz
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 5823
  relations:
    abridgement-of:
      - tadhkirat-al-huffaz
  review:
    status: model-labelled

- id: tabaqat-al-mufassirin-al-suyuti
  name:
    ar: طبقات المفسرين
    en: Tabaqat al-Mufassirin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6234
  review:
    status: model-labelled

- id: sharh-al-sudur-al-suyuti
  name:
    ar: شرح الصدور بشرح حال الموتى والقبور
    en: Sharh al-Sudur
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - شرح الصدور
  editions:
    - shamela: 6485
  review:
    status: model-labelled

- id: uqud-al-juman-al-suyuti
  name:
    ar: عقود الجمان في علم المعاني والبيان
    en: Uqud al-Juman
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - عقود الجمان
  editions:
    - shamela: 97803
  relations:
    versification-of:
      - talkhis-al-miftah
  review:
    status: model-labelled

- id: miftah-al-janna-al-suyuti
  name:
    ar: مفتاح الجنة في الاحتجاج بالسنة
    en: Miftah al-Janna
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - مفتاح الجنة
  editions:
    - shamela: 4864
  review:
    status: model-labelled

- id: al-habaik
  name:
    ar: الحبائك في أخبار الملائك
    en: al-Haba'ik fi Akhbar al-Mala'ik
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الحبائك
    english-title:
      - Angels in Islam
  editions:
    - shamela: 21944
  review:
    status: model-labelled

- id: al-bahja-al-mardiyya-al-suyuti
  name:
    ar: البهجة المرضية في شرح الألفية
    en: al-Bahja al-Mardiyya
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - البهجة المرضية
    popular-name:
      - شرح السيوطي على ألفية ابن مالك
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled

- id: uqud-al-zabarjad
  name:
    ar: عقود الزبرجد على مسند الإمام أحمد
    en: Uqud al-Zabarjad
  genres:
    - hadith-commentary
    - grammar
  prominence: 2
  aliases:
    short-title:
      - عقود الزبرجد
  editions:
    - shamela: 14299
      editor: القضاة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 23077
  relations:
    commentary-on:
      - musnad-ahmad
  review:
    status: model-labelled

- id: mutarak-al-aqran
  name:
    ar: معترك الأقران في إعجاز القرآن
    en: Mu'tarak al-Aqran
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - معترك الأقران
  editions:
    - shamela: 1417
  review:
    status: model-labelled

- id: al-iklil-al-suyuti
  name:
    ar: الإكليل في استنباط التنزيل
    en: al-Iklil fi Istinbat al-Tanzil
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 1385
  review:
    status: model-labelled

- id: qut-al-mughtadhi
  name:
    ar: قوت المغتذي على جامع الترمذي
    en: Qut al-Mughtadhi
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - قوت المغتذي
  editions:
    - shamela: 7562
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  review:
    status: model-labelled

- id: hashiyat-al-suyuti-ala-al-nasai
  name:
    ar: حاشية السيوطي على سنن النسائي
    en: Hashiyat al-Suyuti ala Sunan al-Nasa'i
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    full-title:
      - زهر الربى على المجتبى
  editions:
    - shamela: 360
  relations:
    gloss-on:
      - sunan-al-nasai
  review:
    status: model-labelled

- id: al-durar-al-muntathira
  name:
    ar: الدرر المنتثرة في الأحاديث المشتهرة
    en: al-Durar al-Muntathira
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - الدرر المنتثرة
  editions:
    - shamela: 21542
  review:
    status: model-labelled
