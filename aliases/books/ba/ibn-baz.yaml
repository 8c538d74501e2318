- id: majmu-fatawa-ibn-baz
  name:
    ar: مجموع فتاوى ومقالات متنوعة
    en: Majmu Fatawa wa-Maqalat Mutanawwi'a
    translit: Majmūʻ fatāwá wa-maqālāt mutanawwiʻah
  genres:
    - fatwas
  prominence: 4
  aliases:
    popular-name:
      - مجموع فتاوى ابن باز
      - فتاوى ابن باز
    english-gloss:
      - The Collected Fatwas of Ibn Baz
  editions:
    - shamela: 21537
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      volumes: 30
  ids:
    openiti: 1420IbnBaz.MajmucFatawa
  review:
    status: model-labelled

- id: fatawa-nur-ala-al-darb-ibn-baz
  name:
    ar: فتاوى نور على الدرب
    en: Fatawa Nur ala al-Darb
    translit: Fatāwá Nūr ʻalá al-darb
  genres:
    - fatwas
  prominence: 3
  aliases:
    short-title:
      - نور على الدرب
  editions:
    - shamela: 107
      editor: الشويعر
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      place: الرياض
      year: 1428-1441/2007-2020
      canonical: true
      reason: The whole collection; the other row has only the part on creed.
    - shamela: 8380
      editor: الطيار والموسى
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      place: الرياض
      year: 1423/2003
  ids:
    openiti: 1420IbnBaz.FatawaNurCalaDarb
  review:
    status: model-labelled

- id: al-durus-al-muhimma
  name:
    ar: الدروس المهمة لعامة الأمة
    en: al-Durus al-Muhimma
    translit: al-Durūs al-muhimmah li-ʻāmmat al-ummah
  genres:
    - creed
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - الدروس المهمة
    english-title:
      - Important Lessons for Every Muslim
  translations:
    - language: fr
      title: Les Leçons importantes pour toute la communauté
  editions:
    - shamela: 293
  review:
    status: model-labelled

- id: al-tahqiq-wa-al-idah
  name:
    ar: التحقيق والإيضاح لكثير من مسائل الحج والعمرة والزيارة
    en: al-Tahqiq wa-l-Idah
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    short-title:
      - التحقيق والإيضاح
  editions:
    - shamela: 31235
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1425
      volumes: 1
  review:
    status: model-labelled

- id: ahkam-salat-al-marid
  name:
    ar: أحكام صلاة المريض
    en: Ahkam Salat al-Marid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31249
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1422
      volumes: 1
  review:
    status: model-labelled

- id: usul-al-iman-ibn-baz
  name:
    ar: أصول الإيمان
    en: Usul al-Iman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11179
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1399/1979
  review:
    status: model-labelled

- id: iqamat-al-barahin
  name:
    ar: إقامة البراهين على حكم من استغاث بغير الله أو صدق الكهنة والعرافين
    en: Iqamat al-Barahin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 572
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-ifham-fi-sharh-umdat-al-ahkam
  name:
    ar: الإفهام في شرح عمدة الأحكام
    en: al-Ifham fi Sharh Umdat al-Ahkam
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 13282
      editor: سعيد بن علي بن وهف القحطاني
  relations:
    commentary-on:
      - umdat-al-ahkam
  review:
    status: model-labelled

- id: al-imam-muhammad-ibn-abd-al-wahhab-dawatuhu-wa-siratuhu
  name:
    ar: الإمام محمد بن عبد الوهاب دعوته وسيرته
    en: al-Imam Muhammad ibn Abd al-Wahhab Da'watuhu wa-Siratuhu
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30914
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1411
      volumes: 1
  review:
    status: model-labelled

- id: al-tabarruj-wa-khatar-musharakat-al-mara
  name:
    ar: التبرج وخطر مشاركة المرأة للرجل في ميدان عمله
    en: al-Tabarruj wa-Khatar Musharakat al-Mar'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31324
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423
      volumes: 1
  review:
    status: model-labelled

- id: al-tahakum-ila-al-kitab-wa-al-sunna
  name:
    ar: التحاكم إلى الكتاب والسنة في حفظ الأمن وحماية الأرواح
    en: al-Tahakum ila al-Kitab wa-l-Sunna
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 31086
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
  review:
    status: model-labelled

- id: al-tahdhir-min-al-bida
  name:
    ar: التحذير من البدع
    en: al-Tahdhir min al-Bida
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 30917
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1412
      volumes: 1
  review:
    status: model-labelled

- id: al-hulal-al-ibriziyya
  name:
    ar: الحلل الإبريزية من التعليقات البازية على صحيح البخاري
    en: al-Hulal al-Ibriziyya
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 20872
      publisher: دار التدمرية
      year: 1428/2007
      volumes: 4
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: al-durar-al-thariyya
  name:
    ar: الدرر الثرية من الفتاوى البازية
    en: al-Durar al-Thariyya
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 815
      publisher: دار العاصمة
      year: 1432
  review:
    status: model-labelled

- id: al-dawa-ila-allah-wa-akhlaq-al-duat
  name:
    ar: الدعوة إلى الله وأخلاق الدعاة
    en: al-Da'wa ila Allah wa-Akhlaq al-Du'at
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 22565
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      place: الرياض
      year: 1423/2002
  review:
    status: model-labelled

- id: al-aqida-al-sahiha-wa-ma-yudadduha
  name:
    ar: العقيدة الصحيحة وما يضادها
    en: al-Aqida al-Sahiha wa-ma Yudadduha
  genres:
    - creed
  prominence: 2
  aliases:
    full-title:
      - العقيدة الصحيحة وما يضادها ونواقض الإسلام
  editions:
    - shamela: 8820
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1395/1975
    - shamela: 311
      publisher: موقع وزارة الأوقاف السعودية
      canonical: true
      reason: The largest of the rows.
  review:
    status: model-labelled

- id: al-ghazw-al-fikri-wa-wasailuhu
  name:
    ar: الغزو الفكري ووسائله
    en: al-Ghazw al-Fikri wa-Wasa'iluhu
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8829
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
      year: 1403
  review:
    status: model-labelled

- id: al-fawaid-al-jaliyya
  name:
    ar: الفوائد الجلية في المباحث الفرضية
    en: al-Fawa'id al-Jaliyya
  genres:
    - inheritance
  prominence: 2
  editions:
    - shamela: 31241
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1418
      volumes: 1
  review:
    status: model-labelled

- id: al-majmu-al-mufid-al-mumtaz
  name:
    ar: المجموع المفيد الممتاز من كتب العلامة ابن باز
    en: al-Majmu al-Mufid al-Mumtaz
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 820
  review:
    status: model-labelled

- id: bayan-al-tawhid
  name:
    ar: بيان التوحيد الذي بعث الله به الرسل جميعا وبعث به خاتمهم محمدا
    en: Bayan al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30822
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1417/1996
      volumes: 1
  review:
    status: model-labelled

- id: tuhfat-al-akhyar
  name:
    ar: تحفة الأخيار ببيان جملة نافعة مما ورد في الكتاب والسنة من الأدعية والأذكار
    en: Tuhfat al-Akhyar
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 31303
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1420
  review:
    status: model-labelled

- id: tuhfat-al-ikhwan-bi-ajwiba-muhimma
  name:
    ar: تحفة الإخوان بأجوبة مهمة تتعلق بأركان الإسلام
    en: Tuhfat al-Ikhwan bi-Ajwiba Muhimma
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 31252
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423
      volumes: 1
  review:
    status: model-labelled

- id: thalath-rasail-fi-al-salat
  name:
    ar: ثلاث رسائل في الصلاة
    en: Thalath Rasa'il fi al-Salat
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 31256
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1401/1981
      volumes: 1
  review:
    status: model-labelled

- id: hukm-al-islam-fi-man-zaama-anna-al-quran-mutanaqid
  name:
    ar: حكم الإسلام فيمن زعم أن القرآن متناقض
    en: Hukm al-Islam fi-Man Za'ama anna al-Qur'an Mutanaqid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10165
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1394/1974
  review:
    status: model-labelled

- id: hukm-al-sihr-wa-al-kahana
  name:
    ar: حكم السحر والكهانة وما يتعلق بها
    en: Hukm al-Sihr wa-l-Kahana
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 5412
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: hukm-shurb-al-dukhan
  name:
    ar: حكم شرب الدخان وإمامة من يتجاهر به
    en: Hukm Shurb al-Dukhan
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31258
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      volumes: 1
  review:
    status: model-labelled

- id: durus-abd-al-aziz-ibn-baz
  name:
    ar: دروس الشيخ عبد العزيز بن باز
    en: Durus Abd al-Aziz ibn Baz
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7680
  review:
    status: model-labelled

- id: risala-fi-hukm-al-sihr-wa-al-kahana
  name:
    ar: رسالة في حكم السحر والكهانة مع بعض الفتاوى المهمة
    en: Risala fi Hukm al-Sihr wa-l-Kahana
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8599
  review:
    status: model-labelled

- id: risalatan-fi-al-salat
  name:
    ar: رسالتان في الصلاة
    en: Risalatan fi al-Salat
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 31261
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
      volumes: 1
  review:
    status: model-labelled

- id: sharh-thalathat-al-usul-ibn-baz
  name:
    ar: شرح ثلاثة الأصول
    en: Sharh Thalathat al-Usul
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11255
      editor: علي بن صالح بن عبد الهادي المري وأحمد بن عبد العزيز بن عبد الله بن باز
      publisher: دار المسير
      year: 1418/1997
  relations:
    commentary-on:
      - thalathat-al-usul
  review:
    status: model-labelled

- id: sharh-risalat-muhammad-ibn-abd-al-wahhab-fi-shurut-al-salat
  name:
    ar: شرح رسالة محمد بن عبد الوهاب في شروط الصلاة وأركانها وواجباتها
    en: Sharh Risalat Muhammad ibn Abd al-Wahhab fi Shurut al-Salat
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 37416
  relations:
    commentary-on:
      - shurut-al-salat
  review:
    status: model-labelled

- id: sharh-kitab-al-tawhid-min-sahih-al-bukhari-ibn-baz
  name:
    ar: شرح كتاب التوحيد من صحيح البخاري
    en: Sharh Kitab al-Tawhid min Sahih al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 855
      publisher: دار الإمام البخاري
      year: 1439/2018
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: fatawa-tataallaq-bi-ahkam-al-hajj
  name:
    ar: فتاوى تتعلق بأحكام الحج والعمرة والزيارة
    en: Fatawa Tata'allaq bi-Ahkam al-Hajj
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 31267
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1420
      volumes: 1
  review:
    status: model-labelled

- id: fatawa-ajila-li-mansubi-al-sihha
  name:
    ar: فتاوى عاجلة لمنسوبي الصحة
    en: Fatawa Ajila li-Mansubi al-Sihha
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 31225
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
  review:
    status: model-labelled

- id: fatawa-muhimma-tataallaq-bi-al-hajj-wa-al-umra
  name:
    ar: فتاوى مهمة تتعلق بالحج والعمرة
    en: Fatawa Muhimma Tata'allaq bi-l-Hajj wa-l-Umra
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 31226
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1421
  review:
    status: model-labelled

- id: fatawa-muhimma-li-umum-al-umma
  name:
    ar: فتاوى مهمة لعموم الأمة
    en: Fatawa Muhimma li-Umum al-Umma
  genres:
    - fatwas
    - creed
  prominence: 1
  editions:
    - shamela: 6394
      editor: إبراهيم الفارس
      publisher: دار العاصمة
      place: الرياض
      year: 1413
  review:
    status: model-labelled

- id: kayfiyyat-salat-al-nabi
  name:
    ar: كيفية صلاة النبي
    en: Kayfiyyat Salat al-Nabi
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 31227
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423
  review:
    status: model-labelled

- id: majalis-ramadan-ibn-baz
  name:
    ar: مجالس رمضان
    en: Majalis Ramadan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 821
      publisher: دار طيبة الخضراء
      place: مكة المكرمة
      year: 1429
  review:
    status: model-labelled

- id: masail-al-imam-ibn-baz
  name:
    ar: مسائل الإمام ابن باز
    en: Masa'il al-Imam Ibn Baz
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 14566
      editor: أبو محمد عبد الله بن مانع
      publisher: دار التدمرية
      place: الرياض
      year: 1428/2007
  review:
    status: model-labelled

- id: manhaj-ahl-al-sunna-wa-al-jamaa-fi-al-sam-wa-al-taa
  name:
    ar: منهج أهل السنة والجماعة في السمع والطاعة
    en: Manhaj Ahl al-Sunna wa-l-Jama'a fi al-Sam wa-l-Ta'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9677
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
  review:
    status: model-labelled

- id: naqd-al-qawmiyya-al-arabiyya
  name:
    ar: نقد القومية العربية على ضوء الإسلام والواقع
    en: Naqd al-Qawmiyya al-Arabiyya
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 31514
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1411
      volumes: 1
  review:
    status: model-labelled

- id: nawaqid-al-islam
  name:
    ar: نواقض الإسلام
    en: Nawaqid al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30869
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1410
  review:
    status: model-labelled

- id: wujub-al-amal-bi-sunnat-al-rasul
  name:
    ar: وجوب العمل بسنة الرسول وكفر من أنكرها
    en: Wujub al-Amal bi-Sunnat al-Rasul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 30889
  review:
    status: model-labelled

- id: wujub-tahkim-shar-allah
  name:
    ar: وجوب تحكيم شرع الله ونبذ ما خالفه
    en: Wujub Tahkim Shar Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30870
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1409
      volumes: 1
  review:
    status: model-labelled
