- id: muntaqa-min-al-ishrin-juzan-al-muntakhaba
  name:
    ar: منتقى من العشرين جزءا المنتخبة
    en: Muntaqa min al-Ishrin Juz'an al-Muntakhaba
  attributed_to:
    - abu-al-hasan-al-khilai
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30340
  relations:
    selection-from:
      - al-khilaiyyat-abu-al-hasan-al-khilai
  note: The catalogue does not name the selector.
  disagreements:
    - about: author
      shamela: 30340
      reason: The catalogue files this selection under the author of the book that it is taken from.
  review:
    status: model-labelled

- id: arbaun-hadithan-min-al-juz-al-rabi-min-kitab-al-tibb
  name:
    ar: أربعون حديثا من الجزء الرابع من كتاب الطب
    en: Arba'un Hadithan min al-Juz al-Rabi min Kitab al-Tibb
  attributed_to:
    - abu-nuaym-al-isbahani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29766
  relations:
    selection-from:
      - al-tibb-al-nabawi-abu-nuaym
  ids:
    openiti: 0430AbuNucaymIsbahani.ArbacunaMinTibb
  note: The catalogue does not name the selector.
  disagreements:
    - about: author
      shamela: 29766
      reason: The catalogue files this selection under the author of the book that it is taken from.
  review:
    status: model-labelled

- id: al-muntaqa-min-musnad-abi-bakr-muhammad-ibn-harun-al-ruyani
  name:
    ar: المنتقى من مسند أبي بكر محمد بن هارون الروياني
    en: al-Muntaqa min Musnad Abi Bakr Muhammad ibn Harun al-Ruyani
  attributed_to:
    - abu-bakr-al-ruyani
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30626
      editor: خالد عبد العظيم الحويني
      publisher: دار الأمل
      place: الإسكندرية
      year: 1444/2022
  relations:
    selection-from:
      - musnad-al-ruyani
  note: The catalogue does not name the selector.
  disagreements:
    - about: author
      shamela: 30626
      reason: The catalogue files this selection under the author of the book that it is taken from.
  review:
    status: model-labelled

- id: min-awali-musnad-abd-ibn-humayd
  name:
    ar: من عوالي مسند عبد بن حميد
    en: Min Awali Musnad Abd ibn Humayd
  attributed_to:
    - abd-ibn-humayd
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 21676
  relations:
    selection-from:
      - musnad-abd-ibn-humayd
  ids:
    openiti: 0249CabdIbnHamid.MinCawaliMusnad
  note: The catalogue does not name the selector.
  disagreements:
    - about: author
      shamela: 21676
      reason: The catalogue files this selection under the author of the book that it is taken from.
  review:
    status: model-labelled

- id: ahadith-muntakhaba-min-maghazi-musa-ibn-uqba
  name:
    ar: أحاديث منتخبة من مغازي موسى بن عقبة
    en: Ahadith Muntakhaba min Maghazi Musa ibn Uqba
  attributed_to:
    - musa-ibn-uqba
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 1342
      editor: مشهور حسن سلمان
      publisher: مؤسسة الريان
      year: 1991 CE
  relations:
    selection-from:
      - maghazi-musa-ibn-uqba
  ids:
    openiti: 0141MusaIbnCuqba.AhadithMinMaghazi
  note: The catalogue does not name the selector, who has been identified as Yusuf ibn Muhammad Ibn Qadi Shuhba.
  disagreements:
    - about: author
      shamela: 1342
      reason: The catalogue files this selection under the author of the book that it is taken from.
  review:
    status: model-labelled

- id: alf-layla-wa-layla
  name:
    ar: ألف ليلة وليلة
    en: Alf Layla wa-Layla
    translit: Alf laylah wa-laylah
  genres:
    - literature
  prominence: 5
  aliases:
    short-title:
      - ألف ليلة
    english-title:
      - The Thousand and One Nights
      - The Arabian Nights
      - One Thousand and One Nights
      - The Book of the Thousand Nights and a Night
      - The Arabian Nights' Entertainments
    english-gloss:
      - 1001 Nights
  translations:
    - language: fr
      title: Les Mille et Une Nuits
    - language: de
      title: Tausendundeine Nacht
    - language: tr
      title: Binbir Gece Masalları
    - language: ru
      title: Тысяча и одна ночь
    - language: id
      title: Kisah Seribu Satu Malam
    - language: ur
      title: الف لیلہ
    - language: es
      title: Las mil y una noches
  editions:
    - editor: Muhsin Mahdi
      publisher: Brill
      place: Leiden
      year: 1984-1994 CE
      volumes: 3
    - publisher: مطبعة بولاق
      place: بولاق
      year: 1835 CE
      volumes: 2
    - editor: W. H. Macnaghten
      place: كلكتا
      year: 1839-1842 CE
      volumes: 4
  review:
    status: model-labelled

- id: sirat-antara
  name:
    ar: سيرة عنترة بن شداد
    en: Sirat Antara ibn Shaddad
    translit: Sīrat ʻAntarah ibn Shaddād
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - سيرة عنترة
      - سيرة عنتر
    english-title:
      - "Antar: A Bedoueen Romance"
    english-gloss:
      - The Romance of Antar
  translations:
    - language: fr
      title: Le Roman d'Antar
    - language: ru
      title: Жизнь и подвиги Антары
  review:
    status: model-labelled

- id: sirat-bani-hilal
  name:
    ar: سيرة بني هلال
    en: Sirat Bani Hilal
    translit: Sīrat Banī Hilāl
  genres:
    - literature
  prominence: 3
  aliases:
    popular-name:
      - السيرة الهلالية
    english-gloss:
      - The Epic of the Banu Hilal
      - The Hilali Epic
  translations:
    - language: fr
      title: La Geste hilalienne
  review:
    status: model-labelled

- id: sirat-sayf-ibn-dhi-yazan
  name:
    ar: سيرة سيف بن ذي يزن
    en: Sirat Sayf ibn Dhi Yazan
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Adventures of Sayf Ben Dhi Yazan
  review:
    status: model-labelled

- id: sirat-al-zahir-baybars
  name:
    ar: سيرة الظاهر بيبرس
    en: Sirat al-Zahir Baybars
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - The Romance of Baybars
  translations:
    - language: fr
      title: Roman de Baïbars
  review:
    status: model-labelled

- id: sirr-al-asrar-pseudo-aristotle
  name:
    ar: سر الأسرار في تدبير الرياسة
    en: Sirr al-Asrar fi Tadbir al-Riyasa
  genres:
    - governance
  prominence: 2
  aliases:
    full-title:
      - السياسة في تدبير الرياسة
    popular-name:
      - Secretum Secretorum
  note: Presented as Aristotle's advice to Alexander.
  review:
    status: model-labelled

- id: hudud-al-alam
  name:
    ar: حدود العالم من المشرق إلى المغرب
    en: Hudud al-Alam
    translit: Ḥudūd al-ʻālam min al-mashriq ilá al-maghrib
  language: fa
  genres:
    - geography
  prominence: 3
  aliases:
    short-title:
      - حدود العالم
    english-title:
      - The Regions of the World
    english-gloss:
      - The Limits of the World
      - The Boundaries of the World
  editions:
    - shamela: 10809
      editor: السيد يوسف الهادي
      publisher: الدار الثقافية
      place: القاهرة
      year: 1423
      volumes: 1
  review:
    status: model-labelled

- id: akhbar-al-dawla-al-abbasiyya
  name:
    ar: أخبار الدولة العباسية
    en: Akhbar al-Dawla al-Abbasiyya
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - أخبار العباس وولده
  editions:
    - shamela: 12226
      editor: عبد العزيز الدوري وعبد الجبار المطلبي
      publisher: دار الطليعة
      place: بيروت
  review:
    status: model-labelled

- id: al-istibsar-fi-ajaib-al-amsar
  name:
    ar: الاستبصار في عجائب الأمصار
    en: al-Istibsar fi Aja'ib al-Amsar
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 11684
      publisher: دار الشؤون الثقافية العامة
      place: بغداد
      year: 1986 CE
      volumes: 1
  review:
    status: model-labelled

- id: akhbar-majmua
  name:
    ar: أخبار مجموعة في فتح الأندلس
    en: Akhbar Majmu'a
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - أخبار مجموعة
    english-title:
      - A History of Early al-Andalus
  review:
    status: model-labelled

- id: nubdhat-al-asr
  name:
    ar: نبذة العصر في أخبار ملوك بني نصر
    en: Nubdhat al-Asr
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - نبذة العصر
  editions:
    - shamela: 6646
      editor: محمد رضوان الداية
      publisher: دار حسان
      place: دمشق
      year: 1404
  review:
    status: model-labelled

- id: bina-al-afal
  name:
    ar: بناء الأفعال
    en: Bina al-Af'al
    translit: Bināʼ al-afʻāl
  genres:
    - grammar
  prominence: 3
  aliases:
    popular-name:
      - متن البناء
      - متن البناء والأساس
  note: A primer of morphology whose authorship is uncertain.
  review:
    status: model-labelled

- id: al-maqsud-fi-al-sarf
  name:
    ar: المقصود في الصرف
    en: al-Maqsud fi al-Sarf
    translit: al-Maqṣūd fī al-ṣarf
  attributed_to:
    - abu-hanifa
  genres:
    - grammar
  prominence: 3
  aliases:
    popular-name:
      - متن المقصود
  note: A primer of morphology, traditionally ascribed to Abu Hanifa.
  review:
    status: model-labelled

- id: al-adab-al-islamiyya
  name:
    ar: الآداب الإسلامية
    en: al-Adab al-Islamiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1904
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-akhlaq-fi-al-islam
  name:
    ar: الأخلاق في الإسلام
    en: al-Akhlaq fi al-Islam
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1903
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-usra
  name:
    ar: الأسرة
    en: al-Usra
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1906
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-iqtisad-al-islami
  name:
    ar: الاقتصاد الإسلامي
    en: al-Iqtisad al-Islami
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1905
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-tarif-bi-al-quran-al-karim
  name:
    ar: التعريف بالقرآن الكريم
    en: al-Ta'rif bi-l-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 2914
  review:
    status: model-labelled

- id: al-takaful-al-ijtimai
  name:
    ar: التكافل الاجتماعي
    en: al-Takaful al-Ijtima'i
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1908
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-jarima-wa-al-iqab-fi-al-islam
  name:
    ar: الجريمة والعقاب في الإسلام
    en: al-Jarima wa-l-Iqab fi al-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1909
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-haja-ila-al-rusul
  name:
    ar: الحاجة إلى الرسل
    en: al-Haja ila al-Rusul
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1910
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-hisba-anonymous
  name:
    ar: الحسبة
    en: al-Hisba
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 30956
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-din-fi-al-istilah-al-islami
  name:
    ar: الدين في الاصطلاح الإسلامي
    en: al-Din fi al-Istilah al-Islami
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1907
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-saada
  name:
    ar: السعادة
    en: al-Sa'ada
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1912
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-ibada
  name:
    ar: العبادة
    en: al-Ibada
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1914
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-aqida
  name:
    ar: العقيدة
    en: al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30873
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-fiqh-wa-al-sharia
  name:
    ar: الفقه والشريعة
    en: al-Fiqh wa-l-Shari'a
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 1916
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-qiyam-al-islamiyya
  name:
    ar: القيم الإسلامية
    en: al-Qiyam al-Islamiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1918
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-mutamar-al-alami-li-tawjih-al-dawa
  name:
    ar: المؤتمر العالمي لتوجيه الدعوة وإعداد الدعاة
    en: al-Mu'tamar al-Alami li-Tawjih al-Da'wa
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 8903
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1397/1977
      volumes: 1
  review:
    status: model-labelled

- id: al-manhaj-al-shari-fi-bayan-haqiqat-al-jihad
  name:
    ar: المنهج الشرعي في بيان حقيقة الجهاد وضوابطه
    en: al-Manhaj al-Shar'i fi Bayan Haqiqat al-Jihad
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31294
  review:
    status: model-labelled

- id: al-nizam-al-qadai
  name:
    ar: النظام القضائي
    en: al-Nizam al-Qada'i
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 1920
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-wafayat-wa-al-ahdath
  name:
    ar: الوفيات والأحداث
    en: al-Wafayat wa-l-Ahdath
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1577
  review:
    status: model-labelled

- id: bahth-an-al-sira-al-nabawiyya
  name:
    ar: بحث عن السيرة النبوية
    en: Bahth an al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 31468
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: bahth-an-al-quran-al-karim
  name:
    ar: بحث عن القرآن الكريم
    en: Bahth an al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1917
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: buhuth-li-bad-al-nawazil-al-fiqhiyya
  name:
    ar: بحوث لبعض النوازل الفقهية المعاصرة
    en: Buhuth li-Ba'd al-Nawazil al-Fiqhiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 2031
  review:
    status: model-labelled

- id: tarikh-al-filibbin
  name:
    ar: تاريخ الفلبين
    en: Tarikh al-Filibbin
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 10033
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1393/1973
  review:
    status: model-labelled

- id: tarajuat-al-albani
  name:
    ar: تراجعات الألباني
    en: Taraju'at al-Albani
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 8217
      editor: محمد عبد الحكيم القاضي
  review:
    status: model-labelled

- id: tarif-bi-al-amakin-al-warida-fi-al-bidaya-wa-al-nihaya
  name:
    ar: تعريف بالأماكن الواردة في البداية والنهاية لابن كثير
    en: Ta'rif bi-l-Amakin al-Warida fi al-Bidaya wa-l-Nihaya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 429
  relations:
    study-of:
      - al-bidaya-wa-al-nihaya
  review:
    status: model-labelled

- id: khizanat-al-turath
  name:
    ar: خزانة التراث
    en: Khizanat al-Turath
  genres:
    - bibliography
  prominence: 2
  aliases:
    full-title:
      - خزانة التراث فهرس مخطوطات
  editions:
    - shamela: 5678
  review:
    status: model-labelled

- id: khutab-al-jumua-wa-masuliyyat-al-khutaba
  name:
    ar: خطب الجمعة ومسؤوليات الخطباء
    en: Khutab al-Jumu'a wa-Mas'uliyyat al-Khutaba
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30928
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1425
  review:
    status: model-labelled

- id: dalil-al-wasail-al-daawiyya
  name:
    ar: دليل الوسائل الدعوية للمكتب التعاوني للدعوة والإرشاد بجدة
    en: Dalil al-Wasa'il al-Da'awiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1961
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: risala-fi-al-nayruz
  name:
    ar: رسالة في النيروز مما فسره بطليموس الحكيم
    en: Risala fi al-Nayruz
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 983
  review:
    status: model-labelled

- id: silsilat-kitab-al-muslimun-fi-al-alam
  name:
    ar: سلسلة كتاب المسلمون في العالم
    en: Silsilat Kitab al-Muslimun fi al-Alam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1962
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: kalima-li-al-duat-wa-al-muslihin
  name:
    ar: كلمة للدعاة والمصلحين
    en: Kalima li-l-Du'at wa-l-Muslihin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1985
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: mukhtasar-al-yamaniyyat-al-maslula
  name:
    ar: مختصر اليمانيات المسلولة على الرافضة المخذولة
    en: Mukhtasar al-Yamaniyyat al-Maslula
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 37631
  review:
    status: model-labelled

- id: mudhakkirat-usul-al-fiqh-li-al-jamia-al-islamiyya
  name:
    ar: مذكرة أصول الفقه للجامعة الإسلامية
    en: Mudhakkirat Usul al-Fiqh li-l-Jami'a al-Islamiyya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 2073
  review:
    status: model-labelled

- id: maa-al-muallimin
  name:
    ar: مع المعلمين
    en: Ma'a al-Mu'allimin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1990
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: mujam-al-shuara-al-arab
  name:
    ar: معجم الشعراء العرب
    en: Mu'jam al-Shu'ara al-Arab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 2114
  review:
    status: model-labelled

- id: maqasid-al-sharia-al-islamiyya-anonymous
  name:
    ar: مقاصد الشريعة الإسلامية
    en: Maqasid al-Shari'a al-Islamiyya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 1921
      editor: محمد الحبيب ابن الخوجة
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1425/2004
      volumes: 3
  review:
    status: model-labelled

- id: min-ahkam-al-istisqa-wa-al-janaiz
  name:
    ar: من أحكام الاستسقاء والجنائز
    en: Min Ahkam al-Istisqa wa-l-Jana'iz
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31280
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: min-ahkam-al-idayn-wa-al-kusuf
  name:
    ar: من أحكام العيدين والكسوف
    en: Min Ahkam al-Idayn wa-l-Kusuf
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31283
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: mawsuat-al-alam
  name:
    ar: موسوعة الأعلام
    en: Mawsu'at al-A'lam
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 435
  review:
    status: model-labelled

- id: al-umda-fi-irab-al-burda
  name:
    ar: العمدة في إعراب البردة قصيدة البوصيري
    en: al-Umda fi I'rab al-Burda
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 23652
      editor: عبد الله أحمد جاجة
      publisher: دار اليمامة
      place: دمشق
      year: 1423
  relations:
    commentary-on:
      - qasidat-al-burda
  review:
    status: model-labelled

- id: akhbar-salajiqat-al-rum
  name:
    ar: أخبار سلاجقة الروم
    en: Akhbar Salajiqat al-Rum
  language: fa
  genres:
    - history
  prominence: 1
  aliases:
    popular-name:
      - مختصر سلجوقنامه
  editions:
    - shamela: 122237
      year: 2007 CE
  review:
    status: model-labelled

- id: al-mukhtasar-min-kitab-al-siyaq-li-tarikh-naysabur
  name:
    ar: المختصر من كتاب السياق لتاريخ نيسابور
    en: al-Mukhtasar min Kitab al-Siyaq li-Tarikh Naysabur
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1080
      editor: محمد كاظم المحمودي
      publisher: ميراث مكتوب
      place: طهران
  relations:
    abridgement-of:
      - al-siyaq-li-tarikh-naysabur
  review:
    status: model-labelled

- id: sulalat-al-salatin
  name:
    ar: سلالة السلاطين
    en: Sulalat al-Salatin
  language: ms
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - Malay Annals
  translations:
    - language: id
      title: Sejarah Melayu
  review:
    status: model-labelled

- id: kitab-dada-qurqud
  name:
    ar: كتاب دده قورقود
    en: Kitab Dada Qurqud
  language: tr
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Book of Dede Korkut
  review:
    status: model-labelled
