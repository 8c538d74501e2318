- id: al-silsila-al-sahiha
  name:
    ar: سلسلة الأحاديث الصحيحة
    en: Silsilat al-Ahadith al-Sahiha
    translit: Silsilat al-aḥādīth al-ṣaḥīḥah
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - الصحيحة
    full-title:
      - سلسلة الأحاديث الصحيحة وشيء من فقهها وفوائدها
    popular-name:
      - السلسلة الصحيحة
    english-gloss:
      - The Series of Authentic Hadiths
      - The Authentic Series
  translations:
    - language: id
      title: Silsilah Hadits Shahih
  editions:
    - shamela: 9442
      publisher: مكتبة المعارف
      place: الرياض
      volumes: 7
  review:
    status: model-labelled

- id: al-silsila-al-daifa
  name:
    ar: سلسلة الأحاديث الضعيفة والموضوعة
    en: Silsilat al-Ahadith al-Da'ifa
    translit: Silsilat al-aḥādīth al-ḍaʻīfah wa-al-mawḍūʻah
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - الضعيفة
      - سلسلة الأحاديث الضعيفة
    full-title:
      - سلسلة الأحاديث الضعيفة والموضوعة وأثرها السيئ في الأمة
    popular-name:
      - السلسلة الضعيفة
    english-gloss:
      - The Series of Weak and Fabricated Hadiths
      - The Weak Series
  translations:
    - language: id
      title: Silsilah Hadits Dha'if dan Maudhu'
  editions:
    - shamela: 12762
      publisher: مكتبة المعارف
      place: الرياض
      volumes: 14
  review:
    status: model-labelled

- id: irwa-al-ghalil
  name:
    ar: إرواء الغليل في تخريج أحاديث منار السبيل
    en: Irwa al-Ghalil
    translit: Irwāʼ al-ghalīl fī takhrīj aḥādīth Manār al-sabīl
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - إرواء الغليل
      - الإرواء
    english-gloss:
      - Quenching the Thirst
  editions:
    - shamela: 22592
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1405/1985
      volumes: 9
  relations:
    study-of:
      - manar-al-sabil
  review:
    status: model-labelled

- id: sahih-al-jami
  name:
    ar: صحيح الجامع الصغير وزيادته
    en: Sahih al-Jami al-Saghir
    translit: Ṣaḥīḥ al-Jāmiʻ al-ṣaghīr wa-ziyādatih
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - صحيح الجامع
      - صحيح الجامع الصغير
  editions:
    - shamela: 10757
      publisher: المكتب الإسلامي
      volumes: 2
  relations:
    selection-from:
      - al-jami-al-saghir-al-suyuti
  review:
    status: model-labelled

- id: daif-al-jami
  name:
    ar: ضعيف الجامع الصغير وزيادته
    en: Da'if al-Jami al-Saghir
    translit: Ḍaʻīf al-Jāmiʻ al-ṣaghīr wa-ziyādatih
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - ضعيف الجامع
      - ضعيف الجامع الصغير
  editions:
    - shamela: 1663
      publisher: المكتب الإسلامي
  relations:
    selection-from:
      - al-jami-al-saghir-al-suyuti
  review:
    status: model-labelled

- id: sahih-al-targhib
  name:
    ar: صحيح الترغيب والترهيب
    en: Sahih al-Targhib wa-l-Tarhib
    translit: Ṣaḥīḥ al-Targhīb wa-al-tarhīb
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - صحيح الترغيب
  editions:
    - shamela: 171
      publisher: مكتبة المعارف
      place: الرياض
      year: 1421/2000
      volumes: 3
  relations:
    selection-from:
      - al-targhib-wa-al-tarhib
  review:
    status: model-labelled

- id: daif-al-targhib
  name:
    ar: ضعيف الترغيب والترهيب
    en: Da'if al-Targhib wa-l-Tarhib
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - ضعيف الترغيب
  editions:
    - shamela: 179
      publisher: مكتبة المعارف
      place: الرياض
      year: 1421/2000
      volumes: 2
  relations:
    selection-from:
      - al-targhib-wa-al-tarhib
  review:
    status: model-labelled

- id: sahih-al-adab-al-mufrad
  name:
    ar: صحيح الأدب المفرد
    en: Sahih al-Adab al-Mufrad
    translit: Ṣaḥīḥ al-Adab al-mufrad
  genres:
    - takhrij
  prominence: 3
  editions:
    - shamela: 1341
      editor: محمد ناصر الدين الألباني
      publisher: دار الصديق
      year: 1418/1997
  relations:
    selection-from:
      - al-adab-al-mufrad
  ids:
    openiti: 1420MuhammadNasirDinAlbani.SahihAdabMufrad
  review:
    status: model-labelled

- id: daif-al-adab-al-mufrad
  name:
    ar: ضعيف الأدب المفرد
    en: Da'if al-Adab al-Mufrad
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 1346
      editor: محمد ناصر الدين الألباني
      publisher: دار الصديق
      year: 1419/1998
  relations:
    selection-from:
      - al-adab-al-mufrad
  review:
    status: model-labelled

- id: sahih-sunan-abi-dawud
  name:
    ar: صحيح سنن أبي داود
    en: Sahih Sunan Abi Dawud
    translit: Ṣaḥīḥ Sunan Abī Dāwūd
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - صحيح أبي داود
  editions:
    - shamela: 25881
      publisher: مؤسسة غراس
      place: الكويت
      year: 1423/2002
      volumes: 8
  relations:
    selection-from:
      - sunan-abi-dawud
  review:
    status: model-labelled

- id: daif-sunan-abi-dawud
  name:
    ar: ضعيف سنن أبي داود
    en: Da'if Sunan Abi Dawud
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - ضعيف أبي داود
  editions:
    - shamela: 5914
      publisher: مؤسسة غراس
      place: الكويت
      year: 1423
      volumes: 2
  relations:
    selection-from:
      - sunan-abi-dawud
  review:
    status: model-labelled

- id: sahih-sunan-al-nasai
  name:
    ar: صحيح سنن النسائي
    en: Sahih Sunan al-Nasa'i
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - صحيح النسائي
  editions:
    - shamela: 1147
      editor: محمد ناصر الدين الألباني
      publisher: مكتب التربية العربي لدول الخليج
      place: الرياض
      year: 1409/1988
      volumes: 3
  relations:
    selection-from:
      - sunan-al-nasai
  review:
    status: model-labelled

- id: daif-sunan-al-nasai
  name:
    ar: ضعيف سنن النسائي
    en: Da'if Sunan al-Nasa'i
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 1148
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1990 CE
  relations:
    selection-from:
      - sunan-al-nasai
  review:
    status: model-labelled

- id: sahih-sunan-al-tirmidhi
  name:
    ar: صحيح سنن الترمذي
    en: Sahih Sunan al-Tirmidhi
    translit: Ṣaḥīḥ Sunan al-Tirmidhī
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - صحيح الترمذي
  relations:
    selection-from:
      - sunan-al-tirmidhi
  review:
    status: model-labelled

- id: daif-sunan-al-tirmidhi
  name:
    ar: ضعيف سنن الترمذي
    en: Da'if Sunan al-Tirmidhi
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - ضعيف الترمذي
  editions:
    - shamela: 1216
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1411/1991
  relations:
    selection-from:
      - sunan-al-tirmidhi
  review:
    status: model-labelled

- id: sahih-sunan-ibn-maja
  name:
    ar: صحيح سنن ابن ماجه
    en: Sahih Sunan Ibn Maja
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - صحيح ابن ماجه
  relations:
    selection-from:
      - sunan-ibn-majah
  review:
    status: model-labelled

- id: mukhtasar-sahih-al-bukhari-al-albani
  name:
    ar: مختصر صحيح الإمام البخاري
    en: Mukhtasar Sahih al-Imam al-Bukhari
  role: abridger
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - مختصر صحيح البخاري
  editions:
    - shamela: 121381
      publisher: مكتبة المعارف
      place: الرياض
      year: 1422/2002
      volumes: 4
  relations:
    abridgement-of:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: sifat-salat-al-nabi-al-albani
  name:
    ar: صفة صلاة النبي
    en: Sifat Salat al-Nabi
    translit: Ṣifat ṣalāt al-Nabī
  genres:
    - fiqh-topics
  prominence: 4
  aliases:
    full-title:
      - صفة صلاة النبي من التكبير إلى التسليم كأنك تراها
    english-title:
      - The Prophet's Prayer Described
    english-gloss:
      - The Description of the Prophet's Prayer
  translations:
    - language: id
      title: Sifat Shalat Nabi
    - language: fr
      title: Description de la prière du Prophète
    - language: ru
      title: Описание молитвы Пророка
  editions:
    - shamela: 657
  review:
    status: model-labelled

- id: asl-sifat-salat-al-nabi
  name:
    ar: أصل صفة صلاة النبي
    en: Asl Sifat Salat al-Nabi
  genres:
    - fiqh-topics
    - takhrij
  prominence: 2
  editions:
    - shamela: 9875
      publisher: مكتبة المعارف
      place: الرياض
      year: 1427/2006
      volumes: 3
  review:
    status: model-labelled

- id: ahkam-al-janaiz-al-albani
  name:
    ar: أحكام الجنائز وبدعها
    en: Ahkam al-Jana'iz
    translit: Aḥkām al-janāʼiz wa-bidaʻuhā
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - أحكام الجنائز
    english-gloss:
      - The Rulings of Funerals
  editions:
    - shamela: 854
      publisher: المكتب الإسلامي
      year: 1406/1986
  review:
    status: model-labelled

- id: adab-al-zifaf
  name:
    ar: آداب الزفاف في السنة المطهرة
    en: Adab al-Zifaf
    translit: Ādāb al-zifāf fī al-sunnah al-muṭahharah
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - آداب الزفاف
    english-title:
      - The Etiquettes of Marriage and Wedding
  editions:
    - shamela: 7494
      publisher: دار السلام
      year: 1423/2002
  review:
    status: model-labelled

- id: tamam-al-minna
  name:
    ar: تمام المنة في التعليق على فقه السنة
    en: Tamam al-Minna
    translit: Tamām al-minnah fī al-taʻlīq ʻalá Fiqh al-sunnah
  genres:
    - takhrij
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - تمام المنة
  editions:
    - shamela: 11122
      publisher: دار الراية
  relations:
    gloss-on:
      - fiqh-al-sunna
  review:
    status: model-labelled

- id: jilbab-al-mara-al-muslima
  name:
    ar: جلباب المرأة المسلمة في الكتاب والسنة
    en: Jilbab al-Mar'a al-Muslima
    translit: Jilbāb al-marʼah al-Muslimah fī al-Kitāb wa-al-sunnah
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - جلباب المرأة المسلمة
    popular-name:
      - حجاب المرأة المسلمة
  translations:
    - language: id
      title: Jilbab Wanita Muslimah
  editions:
    - shamela: 9994
      publisher: دار السلام
      year: 1423/2002
  review:
    status: model-labelled

- id: al-tawassul-al-albani
  name:
    ar: التوسل أنواعه وأحكامه
    en: al-Tawassul Anwa'uhu wa-Ahkamuhu
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - "Tawassul: Its Types and Its Rulings"
  editions:
    - shamela: 7592
      editor: محمد عيد العباسي
      publisher: مكتبة المعارف
      place: الرياض
      year: 1421/2001
  review:
    status: model-labelled

- id: al-taliqat-al-hisan
  name:
    ar: التعليقات الحسان على صحيح ابن حبان
    en: al-Ta'liqat al-Hisan
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - التعليقات الحسان
  editions:
    - shamela: 641
      publisher: دار باوزير
      place: جدة
      year: 1424/2003
      volumes: 12
  relations:
    study-of:
      - sahih-ibn-hibban
  review:
    status: model-labelled

- id: mukhtasar-al-shamail-al-muhammadiyya
  name:
    ar: مختصر الشمائل المحمدية
    en: Mukhtasar al-Shama'il al-Muhammadiyya
  role: abridger
  genres:
    - sira
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - مختصر الشمائل
  editions:
    - shamela: 700
      publisher: المكتبة الإسلامية
      place: عمّان
  relations:
    abridgement-of:
      - al-shamail-al-muhammadiyya
  disagreements:
    - about: author
      shamela: 700
      reason: The catalogue files it under al-Tirmidhi, but it is the work of al-Albani.
  review:
    status: model-labelled

- id: mukhtasar-al-uluww
  name:
    ar: مختصر العلو للعلي العظيم
    en: Mukhtasar al-Uluww
  role: abridger
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - مختصر العلو
  editions:
    - shamela: 7318
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      year: 1412/1991
  relations:
    abridgement-of:
      - al-uluww-al-dhahabi
  disagreements:
    - about: author
      shamela: 7318
      reason: The catalogue files it under al-Dhahabi, but it is the work of al-Albani.
  review:
    status: model-labelled

- id: al-ajwiba-al-nafia
  name:
    ar: الأجوبة النافعة عن أسئلة لجنة مسجد الجامعة
    en: al-Ajwiba al-Nafi'a
  genres:
    - fatwas
  prominence: 2
  aliases:
    short-title:
      - الأجوبة النافعة
  editions:
    - shamela: 7524
      publisher: مكتبة المعارف
      year: 1420/2000
  review:
    status: model-labelled

- id: al-isra-wa-al-miraj
  name:
    ar: الإسراء والمعراج وذكر أحاديثهما وتخريجها وبيان صحيحها
    en: al-Isra wa-l-Mi'raj
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 7540
      publisher: المكتبة الإسلامية
      year: 1421/2000
  review:
    status: model-labelled

- id: al-tawhid-awwalan-ya-duat-al-islam
  name:
    ar: التوحيد أولا يا دعاة الإسلام
    en: al-Tawhid Awwalan ya Du'at al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1870
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-thamar-al-mustatab
  name:
    ar: الثمر المستطاب في فقه السنة والكتاب
    en: al-Thamar al-Mustatab
  genres:
    - general-fiqh
  prominence: 2
  aliases:
    short-title:
      - الثمر المستطاب
  editions:
    - shamela: 306
      publisher: مؤسسة غراس
      year: 1422
      volumes: 1
  review:
    status: model-labelled

- id: al-hadith-hujja-bi-nafsihi
  name:
    ar: الحديث حجة بنفسه في العقائد والأحكام
    en: al-Hadith Hujja bi-Nafsihi
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - الحديث حجة بنفسه
  editions:
    - shamela: 7607
      publisher: مكتبة المعارف
      year: 1425/2005
  review:
    status: model-labelled

- id: al-radd-al-mufhim
  name:
    ar: الرد المفحم
    en: al-Radd al-Mufhim
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 314
      publisher: المكتبة الإسلامية
      place: عمّان
      year: 1421
  review:
    status: model-labelled

- id: al-radd-ala-al-taqib-al-hathith
  name:
    ar: الرد على التعقيب الحثيث
    en: al-Radd ala al-Ta'qib al-Hathith
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 151039
      publisher: مطبعة الترقي
      place: دمشق
      year: 1377/1958
  review:
    status: model-labelled

- id: al-siraj-al-munir-fi-tartib-ahadith-sahih-al-jami
  name:
    ar: السراج المنير في ترتيب أحاديث صحيح الجامع الصغير
    en: al-Siraj al-Munir fi Tartib Ahadith Sahih al-Jami
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 18571
      editor: عصام موسى هادي
      publisher: دار الصديق
      year: 1430/2009
      volumes: 1
  review:
    status: model-labelled

- id: al-nasiha-bi-al-tahdhir-min-takhrib-ibn-abd-al-mannan
  name:
    ar: النصيحة بالتحذير من تخريب ابن عبد المنان لكتب الأئمة الرجيحة
    en: al-Nasiha bi-l-Tahdhir min Takhrib Ibn Abd al-Mannan
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 150846
      publisher: دار ابن عفان
      place: الجيزة
      year: 1421/2000
  review:
    status: model-labelled

- id: tahdhir-al-sajid
  name:
    ar: تحذير الساجد من اتخاذ القبور مساجد
    en: Tahdhir al-Sajid
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - تحذير الساجد
  editions:
    - shamela: 349
      publisher: المكتب الإسلامي
      place: بيروت
  review:
    status: model-labelled

- id: tahrim-alat-al-tarab
  name:
    ar: تحريم آلات الطرب
    en: Tahrim Alat al-Tarab
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 11081
      publisher: مؤسسة الريان
      place: بيروت
      year: 1426/2005
  review:
    status: model-labelled

- id: takhrij-ahadith-fadail-al-sham-wa-dimashq
  name:
    ar: تخريج أحاديث فضائل الشام ودمشق
    en: Takhrij Ahadith Fada'il al-Sham wa-Dimashq
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 11737
      publisher: مكتبة المعارف
      year: 1420/2000
  relations:
    study-of:
      - fadail-al-sham-wa-dimashq
  review:
    status: model-labelled

- id: takhrij-musajala-ilmiyya
  name:
    ar: تخريج مساجلة علمية
    en: Takhrij Musajala Ilmiyya
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 702
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1405
  review:
    status: model-labelled

- id: takhrij-mushkilat-al-faqr
  name:
    ar: تخريج مشكلة الفقر
    en: Takhrij Mushkilat al-Faqr
  genres:
    - takhrij
  prominence: 2
  aliases:
    popular-name:
      - تخريج أحاديث مشكلة الفقر
  editions:
    - shamela: 365
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1405/1984
  review:
    status: model-labelled

- id: tashih-hadith-iftar-al-saim
  name:
    ar: تصحيح حديث إفطار الصائم قبل سفره بعد الفجر
    en: Tashih Hadith Iftar al-Sa'im
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 11097
      publisher: مكتبة المعارف
      year: 1421/2001
  review:
    status: model-labelled

- id: talkhis-ahkam-al-janaiz
  name:
    ar: تلخيص أحكام الجنائز
    en: Talkhis Ahkam al-Jana'iz
  role: abridger
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 11108
      publisher: مكتبة المعارف
  relations:
    abridgement-of:
      - ahkam-al-janaiz-al-albani
  review:
    status: model-labelled

- id: talkhis-sifat-salat-al-nabi
  name:
    ar: تلخيص صفة صلاة النبي
    en: Talkhis Sifat Salat al-Nabi
  role: abridger
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 10095
      publisher: المكتب الإسلامي
      year: 1404/1984
  relations:
    abridgement-of:
      - sifat-salat-al-nabi-al-albani
  review:
    status: model-labelled

- id: jami-turath-al-allama-al-albani-fi-al-aqida
  name:
    ar: جامع تراث العلامة الألباني في العقيدة
    en: Jami Turath al-Allama al-Albani fi al-Aqida
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - موسوعة الألباني في العقيدة
  editions:
    - shamela: 36190
      publisher: مركز النعمان للبحوث والدراسات الإسلامية وتحقيق التراث والترجمة
      place: صنعاء
      year: 1431/2010
      volumes: 9
  review:
    status: model-labelled

- id: jami-turath-al-allama-al-albani-fi-al-fiqh
  name:
    ar: جامع تراث العلامة الألباني في الفقه
    en: Jami Turath al-Allama al-Albani fi al-Fiqh
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 145204
      publisher: مركز النعمان للبحوث والدراسات الإسلامية وتحقيق التراث والترجمة
      place: صنعاء
      year: 2015 CE
      volumes: 17
  review:
    status: model-labelled

- id: jami-turath-al-allama-al-albani-fi-al-manhaj
  name:
    ar: جامع تراث العلامة الألباني في المنهج والأحداث الكبرى
    en: Jami Turath al-Allama al-Albani fi al-Manhaj
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 145205
      publisher: مركز النعمان للبحوث والدراسات الإسلامية وتحقيق التراث والترجمة
      place: صنعاء
      year: 1432/2011
      volumes: 12
  review:
    status: model-labelled

- id: hajjat-al-nabi
  name:
    ar: حجة النبي
    en: Hajjat al-Nabi
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 399
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1399
  review:
    status: model-labelled

- id: hukm-tarik-al-salat-al-albani
  name:
    ar: حكم تارك الصلاة
    en: Hukm Tarik al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 416
      publisher: دار الجلالين
      place: الرياض
      year: 1412
  review:
    status: model-labelled

- id: khutbat-al-haja
  name:
    ar: خطبة الحاجة التي كان رسول الله يعلمها أصحابه
    en: Khutbat al-Haja
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - خطبة الحاجة
  editions:
    - shamela: 11175
      publisher: مكتبة المعارف
      year: 1421/2000
      volumes: 1
  review:
    status: model-labelled

- id: durus-al-shaykh-al-albani
  name:
    ar: دروس الشيخ الألباني
    en: Durus al-Shaykh al-Albani
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7682
  review:
    status: model-labelled

- id: difa-an-al-hadith-al-nabawi
  name:
    ar: دفاع عن الحديث النبوي
    en: Difa an al-Hadith al-Nabawi
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 421
  review:
    status: model-labelled

- id: sahih-al-sira-al-nabawiyya-al-albani
  name:
    ar: صحيح السيرة النبوية
    en: Sahih al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 592
      publisher: المكتبة الإسلامية
      place: عمّان
      year: 1421
  review:
    status: model-labelled

- id: sahih-mawarid-al-zaman
  name:
    ar: صحيح موارد الظمآن إلى زوائد ابن حبان
    en: Sahih Mawarid al-Zam'an
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - صحيح موارد الظمآن
  editions:
    - shamela: 14440
      publisher: دار الصميعي
      place: الرياض
      year: 1422/2002
      volumes: 2
  relations:
    selection-from:
      - mawarid-al-zaman
  review:
    status: model-labelled

- id: salat-al-tarawih-al-albani
  name:
    ar: صلاة التراويح
    en: Salat al-Tarawih
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 680
      publisher: مكتبة المعارف
      place: الرياض
      year: 1421
  review:
    status: model-labelled

- id: salat-al-idayn-fi-al-musalla
  name:
    ar: صلاة العيدين في المصلى هي السنة
    en: Salat al-Idayn fi al-Musalla
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11273
      publisher: المكتب الإسلامي
      year: 1406/1986
  review:
    status: model-labelled

- id: daif-mawarid-al-zaman
  name:
    ar: ضعيف موارد الظمآن إلى زوائد ابن حبان
    en: Da'if Mawarid al-Zam'an
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - ضعيف موارد الظمآن
  editions:
    - shamela: 17352
      publisher: دار الصميعي
      place: الرياض
      year: 1422/2002
  relations:
    selection-from:
      - mawarid-al-zaman
  review:
    status: model-labelled

- id: ghayat-al-maram-fi-takhrij-ahadith-al-halal-wa-al-haram
  name:
    ar: غاية المرام في تخريج أحاديث الحلال والحرام
    en: Ghayat al-Maram fi Takhrij Ahadith al-Halal wa-l-Haram
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - غاية المرام
  editions:
    - shamela: 682
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1405
  relations:
    study-of:
      - al-halal-wa-al-haram-fi-al-islam
  review:
    status: model-labelled

- id: fitnat-al-takfir
  name:
    ar: فتنة التكفير
    en: Fitnat al-Takfir
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 707
  review:
    status: model-labelled

- id: fiqh-al-waqi
  name:
    ar: فقه الواقع
    en: Fiqh al-Waqi
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 710
  review:
    status: model-labelled

- id: qissat-al-masih-al-dajjal
  name:
    ar: قصة المسيح الدجال
    en: Qissat al-Masih al-Dajjal
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 692
      publisher: المكتبة الإسلامية
      place: عمّان
      year: 1421
  review:
    status: model-labelled

- id: qiyam-ramadan-al-albani
  name:
    ar: قيام رمضان فضله وكيفية أدائه ومشروعية الجماعة فيه
    en: Qiyam Ramadan
  genres:
    - fiqh-topics
  prominence: 1
  aliases:
    short-title:
      - قيام رمضان
  editions:
    - shamela: 11307
      publisher: المكتبة الإسلامية
      place: عمّان
      year: 1404
  review:
    status: model-labelled

- id: kashf-al-niqab-amma-fi-kalimat-abi-ghudda
  name:
    ar: كشف النقاب عما في كلمات أبي غدة من الأباطيل والافتراءات
    en: Kashf al-Niqab amma fi Kalimat Abi Ghudda
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 133365
      year: 1398/1978
  review:
    status: model-labelled

- id: kayfa-yajibu-alayna-an-nufassir-al-quran
  name:
    ar: كيف يجب علينا أن نفسر القرآن الكريم
    en: Kayfa Yajibu Alayna an Nufassir al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11362
      publisher: المكتبة الإسلامية
      year: 1421
  review:
    status: model-labelled

- id: manasik-al-hajj-wa-al-umra
  name:
    ar: مناسك الحج والعمرة
    en: Manasik al-Hajj wa-l-Umra
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 12090
      publisher: مكتبة المعارف
  review:
    status: model-labelled

- id: manzilat-al-sunna-fi-al-islam
  name:
    ar: منزلة السنة في الإسلام
    en: Manzilat al-Sunna fi al-Islam
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 705
      publisher: الدار السلفية
      place: الكويت
      year: 1404/1984
  review:
    status: model-labelled

- id: nasb-al-majaniq
  name:
    ar: نصب المجانيق لنسف قصة الغرانيق
    en: Nasb al-Majaniq
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - نصب المجانيق
  editions:
    - shamela: 7329
      publisher: المكتب الإسلامي
      year: 1417/1996
  review:
    status: model-labelled

- id: naqd-nusus-hadithiyya
  name:
    ar: نقد نصوص حديثية في الثقافة العامة
    en: Naqd Nusus Hadithiyya
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 133363
      publisher: مطبعة الترقي
      place: دمشق
  review:
    status: model-labelled
