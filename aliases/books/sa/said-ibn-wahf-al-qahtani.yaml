- id: hisn-al-muslim
  name:
    ar: حصن المسلم من أذكار الكتاب والسنة
    en: Hisn al-Muslim
    translit: Ḥiṣn al-Muslim min adhkār al-Kitāb wa-al-sunnah
  genres:
    - piety
  prominence: 5
  aliases:
    short-title:
      - حصن المسلم
    english-title:
      - Fortress of the Muslim
    english-gloss:
      - The Citadel of the Muslim
      - The Muslim's Fortress
  translations:
    - language: fr
      title: La Citadelle du musulman
    - language: de
      title: Die Festung des Muslims
    - language: ru
      title: Крепость мусульманина
    - language: tr
      title: Müslümanın Kalesi
    - language: id
      title: Perisai Muslim
    - language: es
      title: La fortaleza del musulmán
  editions:
    - shamela: 31307
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: afat-al-lisan-said-ibn-wahf-al-qahtani
  name:
    ar: آفات اللسان في ضوء الكتاب والسنة
    en: Afat al-Lisan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96455
      publisher: مطبعة سفير
      place: الرياض
      year: 1431
  review:
    status: model-labelled

- id: ahkam-al-janaiz-li-al-qahtani
  name:
    ar: أحكام الجنائز
    en: Ahkam al-Jana'iz
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 96453
  review:
    status: model-labelled

- id: arkan-al-salat
  name:
    ar: أركان الصلاة
    en: Arkan al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96454
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: anwa-al-sabr-wa-majalatuhu
  name:
    ar: أنواع الصبر ومجالاته
    en: Anwa al-Sabr wa-Majalatuhu
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96479
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: ijabat-al-nida
  name:
    ar: إجابة النداء
    en: Ijabat al-Nida
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96452
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: izhar-al-haqq-wa-al-sawab-fi-hukm-al-hijab
  name:
    ar: إظهار الحق والصواب في حكم الحجاب
    en: Izhar al-Haqq wa-l-Sawab fi Hukm al-Hijab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96548
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-adhan-wa-al-iqama
  name:
    ar: الأذان والإقامة
    en: al-Adhan wa-l-Iqama
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96457
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-imama-fi-al-salat
  name:
    ar: الإمامة في الصلاة
    en: al-Imama fi al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96459
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-ikhtilat-bayna-al-rijal-wa-al-nisa-said-ibn-wahf-al-qahtani
  name:
    ar: الاختلاط بين الرجال والنساء
    en: al-Ikhtilat bayna al-Rijal wa-l-Nisa
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96456
  review:
    status: model-labelled

- id: al-itisam-bi-al-kitab-wa-al-sunna-asl-al-saada
  name:
    ar: الاعتصام بالكتاب والسنة أصل السعادة في الدنيا والآخرة ونجاة من مضلات الفتن
    en: al-I'tisam bi-l-Kitab wa-l-Sunna Asl al-Sa'ada
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96458
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-thamar-al-mujtana
  name:
    ar: الثمر المجتنى مختصر شرح أسماء الله الحسنى في ضوء الكتاب والسنة
    en: al-Thamar al-Mujtana
  role: abridger
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96460
      publisher: مطبعة سفير
      place: الرياض
  relations:
    abridgement-of:
      - sharh-asma-allah-al-husna-fi-daw-al-kitab-wa-al-sunna
  review:
    status: model-labelled

- id: al-jihad-fi-sabil-allah
  name:
    ar: الجهاد في سبيل الله تعالى
    en: al-Jihad fi Sabil Allah
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96462
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-hikma-fi-al-dawa-ila-allah
  name:
    ar: الحكمة في الدعوة إلى الله تعالى
    en: al-Hikma fi al-Da'wa ila Allah
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30919
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423
      volumes: 1
  review:
    status: model-labelled

- id: al-khushu-fi-al-salat-fi-daw-al-kitab-wa-al-sunna
  name:
    ar: الخشوع في الصلاة في ضوء الكتاب والسنة
    en: al-Khushu fi al-Salat fi Daw al-Kitab wa-l-Sunna
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96463
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-khuluq-al-hasan
  name:
    ar: الخلق الحسن في ضوء الكتاب والسنة
    en: al-Khuluq al-Hasan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96464
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-dua-min-al-kitab-wa-al-sunna
  name:
    ar: الدعاء من الكتاب والسنة
    en: al-Du'a min al-Kitab wa-l-Sunna
  genres:
    - piety
  prominence: 2
  aliases:
    english-gloss:
      - Supplications from the Quran and Sunnah
  editions:
    - shamela: 30900
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1430/2009
  review:
    status: model-labelled

- id: al-dhikr-wa-al-dua-wa-al-ilaj-bi-al-ruqa
  name:
    ar: الذكر والدعاء والعلاج بالرقى من الكتاب والسنة
    en: al-Dhikr wa-l-Du'a wa-l-Ilaj bi-l-Ruqa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 235
      editor: ياسر فتحي
      year: 1422/2002
      volumes: 4
      canonical: true
      reason: The largest of the rows.
    - shamela: 16625
      publisher: مكتبة الرشد
      year: 1408
  review:
    status: model-labelled

- id: al-riba-said-ibn-wahf-al-qahtani
  name:
    ar: الربا
    en: al-Riba
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96465
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-zakat-fi-al-islam
  name:
    ar: الزكاة في الإسلام في ضوء الكتاب والسنة
    en: al-Zakat fi al-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96466
      publisher: مركز الدعوة والإرشاد
      year: 1431/2010
  review:
    status: model-labelled

- id: al-siyam-fi-al-islam
  name:
    ar: الصيام في الإسلام في ضوء الكتاب والسنة
    en: al-Siyam fi al-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96467
      publisher: مركز الدعوة والإرشاد
      year: 1431/2010
  review:
    status: model-labelled

- id: al-urwa-al-wuthqa-fi-daw-al-kitab-wa-al-sunna
  name:
    ar: العروة الوثقى في ضوء الكتاب والسنة
    en: al-Urwa al-Wuthqa fi Daw al-Kitab wa-l-Sunna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96468
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-ilaj-bi-al-ruqa
  name:
    ar: العلاج بالرقى من الكتاب والسنة
    en: al-Ilaj bi-l-Ruqa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96469
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-alaqa-al-muthla-bayna-al-duat
  name:
    ar: العلاقة المثلى بين الدعاة ووسائل الاتصال الحديثة في ضوء الكتاب والسنة
    en: al-Alaqa al-Muthla bayna al-Du'at
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96470
      publisher: مطبعة سفير
      place: الرياض
      year: 1432
  review:
    status: model-labelled

- id: al-umra-wa-al-hajj-wa-al-ziyara
  name:
    ar: العمرة والحج والزيارة في ضوء الكتاب والسنة
    en: al-Umra wa-l-Hajj wa-l-Ziyara
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 96471
      editor: صالح بن فوزان الفوزان وعبد الله بن عبد الرحمن الجبرين
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-ghafla-said-ibn-wahf-al-qahtani
  name:
    ar: الغفلة
    en: al-Ghafla
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96472
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-ghina-wa-al-maazif
  name:
    ar: الغناء والمعازف في ضوء الكتاب والسنة وآثار الصحابة
    en: al-Ghina wa-l-Ma'azif
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96473
  review:
    status: model-labelled

- id: al-fawz-al-azim-wa-al-khusran-al-mubin
  name:
    ar: الفوز العظيم والخسران المبين في ضوء الكتاب والسنة
    en: al-Fawz al-Azim wa-l-Khusran al-Mubin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96474
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-masajid-said-ibn-wahf-al-qahtani
  name:
    ar: المساجد
    en: al-Masajid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96475
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-mafahim-al-sahiha-li-al-jihad
  name:
    ar: المفاهيم الصحيحة للجهاد في سبيل الله تعالى في ضوء الكتاب والسنة
    en: al-Mafahim al-Sahiha li-l-Jihad
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96476
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-nur-wa-al-zulumat
  name:
    ar: النور والظلمات في ضوء الكتاب والسنة
    en: al-Nur wa-l-Zulumat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96477
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-hady-al-nabawi-fi-tarbiyat-al-awlad
  name:
    ar: الهدي النبوي في تربية الأولاد في ضوء الكتاب والسنة
    en: al-Hady al-Nabawi fi Tarbiyat al-Awlad
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96478
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: birr-al-walidayn-li-ibn-wahf
  name:
    ar: بر الوالدين
    en: Birr al-Walidayn
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96480
  review:
    status: model-labelled

- id: bayan-aqidat-ahl-al-sunna-wa-al-jamaa
  name:
    ar: بيان عقيدة أهل السنة والجماعة ولزوم اتباعها في ضوء الكتاب والسنة
    en: Bayan Aqidat Ahl al-Sunna wa-l-Jama'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96481
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: tabrid-hararat-al-musiba
  name:
    ar: تبريد حرارة المصيبة عند موت الأحباب وفقد ثمرات الأفئدة وفلذات الأكباد في ضوء الكتاب والسنة
    en: Tabrid Hararat al-Musiba
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96482
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: thawab-al-qurab-al-muhdat-ila-amwat-al-muslimin
  name:
    ar: ثواب القرب المهداة إلى أموات المسلمين
    en: Thawab al-Qurab al-Muhdat ila Amwat al-Muslimin
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96483
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: rahma-li-al-alamin-said-ibn-wahf-al-qahtani
  name:
    ar: رحمة للعالمين
    en: Rahma li-l-Alamin
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 96721
  review:
    status: model-labelled

- id: ramy-al-jamarat
  name:
    ar: رمي الجمرات في ضوء الكتاب والسنة وآثار الصحابة
    en: Ramy al-Jamarat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96484
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      place: الرياض
  review:
    status: model-labelled

- id: zakat-al-athman
  name:
    ar: زكاة الأثمان
    en: Zakat al-Athman
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96485
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: zakat-al-kharij-min-al-ard
  name:
    ar: زكاة الخارج من الأرض
    en: Zakat al-Kharij min al-Ard
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96486
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: zakat-al-fitr
  name:
    ar: زكاة الفطر
    en: Zakat al-Fitr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96487
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: zakat-bahimat-al-anam
  name:
    ar: زكاة بهيمة الأنعام السائمة
    en: Zakat Bahimat al-An'am
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96488
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: zakat-urud-al-tijara
  name:
    ar: زكاة عروض التجارة والأسهم والسندات
    en: Zakat Urud al-Tijara
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96489
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: sujud-al-sahw
  name:
    ar: سجود السهو
    en: Sujud al-Sahw
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96490
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: salamat-al-sadr
  name:
    ar: سلامة الصدر
    en: Salamat al-Sadr
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96491
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: sirat-al-shabb-al-salih
  name:
    ar: سيرة الشاب الصالح عبد الرحمن بن سعيد بن علي بن وهف القحطاني
    en: Sirat al-Shabb al-Salih
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 96492
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: sharh-asma-allah-al-husna-fi-daw-al-kitab-wa-al-sunna
  name:
    ar: شرح أسماء الله الحسنى في ضوء الكتاب والسنة
    en: Sharh Asma Allah al-Husna fi Daw al-Kitab wa-l-Sunna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96493
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: sharh-al-aqida-al-wasitiyya-li-ibn-wahf
  name:
    ar: شرح العقيدة الواسطية
    en: Sharh al-Aqida al-Wasitiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96494
      publisher: مطبعة سفير
      place: الرياض
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: shurut-al-dua-wa-mawani-al-ijaba
  name:
    ar: شروط الدعاء وموانع الإجابة في ضوء الكتاب والسنة
    en: Shurut al-Du'a wa-Mawani al-Ijaba
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96496
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: shurut-al-salat-fi-daw-al-kitab-wa-al-sunna
  name:
    ar: شروط الصلاة في ضوء الكتاب والسنة
    en: Shurut al-Salat fi Daw al-Kitab wa-l-Sunna
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96497
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: sadaqat-al-tatawwu-fi-al-islam
  name:
    ar: صدقة التطوع في الإسلام
    en: Sadaqat al-Tatawwu fi al-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96498
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: salat-al-istisqa
  name:
    ar: صلاة الاستسقاء
    en: Salat al-Istisqa
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9832
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: salat-al-tatawwu
  name:
    ar: صلاة التطوع
    en: Salat al-Tatawwu
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96500
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: salat-al-jamaa-said-ibn-wahf-al-qahtani
  name:
    ar: صلاة الجماعة
    en: Salat al-Jama'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96501
  review:
    status: model-labelled

- id: salat-al-jumua
  name:
    ar: صلاة الجمعة
    en: Salat al-Jumu'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96502
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: salat-al-khawf
  name:
    ar: صلاة الخوف
    en: Salat al-Khawf
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96503
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: salat-al-idayn
  name:
    ar: صلاة العيدين
    en: Salat al-Idayn
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96504
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: salat-al-kusuf
  name:
    ar: صلاة الكسوف
    en: Salat al-Kusuf
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96505
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: salat-al-mumin
  name:
    ar: صلاة المؤمن
    en: Salat al-Mu'min
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 96550
      publisher: مركز الدعوة والإرشاد
      year: 1431/2010
      volumes: 3
  review:
    status: model-labelled

- id: salat-al-marid
  name:
    ar: صلاة المريض
    en: Salat al-Marid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96506
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: salat-al-musafir-said-ibn-wahf-al-qahtani
  name:
    ar: صلاة المسافر
    en: Salat al-Musafir
  genres:
    - fiqh-topics
  prominence: 1
  aliases:
    popular-name:
      - السفر وأحكامه في ضوء الكتاب والسنة
  editions:
    - shamela: 31236
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: silat-al-arham
  name:
    ar: صلة الأرحام
    en: Silat al-Arham
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96508
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: tuhur-al-muslim
  name:
    ar: طهور المسلم في ضوء الكتاب والسنة
    en: Tuhur al-Muslim
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96509
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: azamat-al-quran-wa-tazimuhu
  name:
    ar: عظمة القرآن وتعظيمه وأثره في النفوس في ضوء الكتاب والسنة
    en: Azamat al-Qur'an wa-Ta'zimuhu
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 96510
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: aqidat-al-muslim-fi-daw-al-kitab-wa-al-sunna
  name:
    ar: عقيدة المسلم في ضوء الكتاب والسنة
    en: Aqidat al-Muslim fi Daw al-Kitab wa-l-Sunna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96546
      publisher: مطبعة سفير
      place: الرياض
      volumes: 2
  review:
    status: model-labelled

- id: fadail-al-siyam-wa-qiyam-salat-al-tarawih
  name:
    ar: فضائل الصيام وقيام صلاة التراويح
    en: Fada'il al-Siyam wa-Qiyam Salat al-Tarawih
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96512
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: fiqh-al-dawa-fi-sahih-al-imam-al-bukhari
  name:
    ar: فقه الدعوة في صحيح الإمام البخاري
    en: Fiqh al-Da'wa fi Sahih al-Imam al-Bukhari
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31061
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1421
      volumes: 2
  relations:
    study-of:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: qurrat-uyun-al-musallin
  name:
    ar: قرة عيون المصلين في بيان صفة صلاة المحسنين من التكبير إلى التسليم في ضوء الكتاب والسنة
    en: Qurrat Uyun al-Musallin
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96513
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: qadiyyat-al-takfir
  name:
    ar: قضية التكفير بين أهل السنة وفرق الضلال في ضوء الكتاب والسنة
    en: Qadiyyat al-Takfir
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96514
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: qiyam-al-layl-li-said-ibn-wahf
  name:
    ar: قيام الليل
    en: Qiyam al-Layl
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96515
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: kayfiyyat-dawat-ahl-al-kitab
  name:
    ar: كيفية دعوة أهل الكتاب إلى الله تعالى في ضوء الكتاب والسنة
    en: Kayfiyyat Da'wat Ahl al-Kitab
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96518
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: kayfiyyat-dawat-al-mulhidin
  name:
    ar: كيفية دعوة الملحدين إلى الله تعالى في ضوء الكتاب والسنة
    en: Kayfiyyat Da'wat al-Mulhidin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96516
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: kayfiyyat-dawat-al-wathaniyyin
  name:
    ar: كيفية دعوة الوثنيين إلى الله تعالى في ضوء الكتاب والسنة
    en: Kayfiyyat Da'wat al-Wathaniyyin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96517
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: kayfiyyat-dawat-usat-al-muslimin
  name:
    ar: كيفية دعوة عصاة المسلمين إلى الله تعالى في ضوء الكتاب والسنة
    en: Kayfiyyat Da'wat Usat al-Muslimin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96519
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: murshid-al-mutamir-wa-al-hajj-wa-al-zair
  name:
    ar: مرشد المعتمر والحاج والزائر في ضوء الكتاب والسنة
    en: Murshid al-Mu'tamir wa-l-Hajj wa-l-Za'ir
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 96521
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: masarif-al-zakat-fi-al-islam
  name:
    ar: مصارف الزكاة في الإسلام
    en: Masarif al-Zakat fi al-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96522
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: mafhum-al-hikma-fi-al-dawa-ila-allah
  name:
    ar: مفهوم الحكمة في الدعوة إلى الله تعالى في ضوء الكتاب والسنة
    en: Mafhum al-Hikma fi al-Da'wa ila Allah
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96523
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: muqawwimat-al-daiya-al-najih
  name:
    ar: مقومات الداعية الناجح في ضوء الكتاب والسنة
    en: Muqawwimat al-Da'iya al-Najih
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96524
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: mukaffirat-al-dhunub-wa-al-khataya
  name:
    ar: مكفرات الذنوب والخطايا وأسباب المغفرة من الكتاب والسنة
    en: Mukaffirat al-Dhunub wa-l-Khataya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96525
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: min-ahkam-surat-al-maida
  name:
    ar: من أحكام سورة المائدة
    en: Min Ahkam Surat al-Ma'ida
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 96526
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: manasik-al-hajj-wa-al-umra-fi-al-islam
  name:
    ar: مناسك الحج والعمرة في الإسلام في ضوء الكتاب والسنة
    en: Manasik al-Hajj wa-l-Umra fi al-Islam
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 96547
      publisher: مركز الدعوة والإرشاد
      year: 1431/2010
  review:
    status: model-labelled

- id: manzilat-al-zakat-fi-al-islam
  name:
    ar: منزلة الزكاة في الإسلام
    en: Manzilat al-Zakat fi al-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96527
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: manzilat-al-salat-fi-al-islam
  name:
    ar: منزلة الصلاة في الإسلام
    en: Manzilat al-Salat fi al-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 31234
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: mawaqif-al-tabiin-wa-atbaihim
  name:
    ar: مواقف التابعين وأتباعهم في الدعوة إلى الله تعالى
    en: Mawaqif al-Tabi'in wa-Atba'ihim
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96529
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: mawaqif-al-sahaba-fi-al-dawa
  name:
    ar: مواقف الصحابة في الدعوة إلى الله تعالى
    en: Mawaqif al-Sahaba fi al-Da'wa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96530
  review:
    status: model-labelled

- id: mawaqif-al-ulama-abra-al-usur
  name:
    ar: مواقف العلماء عبر العصور في الدعوة إلى الله تعالى
    en: Mawaqif al-Ulama abra al-Usur
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96531
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: mawaqif-al-nabi-fi-al-dawa
  name:
    ar: مواقف النبي في الدعوة إلى الله تعالى
    en: Mawaqif al-Nabi fi al-Da'wa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96532
  review:
    status: model-labelled

- id: mawaqif-la-tunsa
  name:
    ar: مواقف لا تنسى من سيرة والدتي
    en: Mawaqif la Tunsa
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 96533
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: nur-al-ikhlas-wa-zulumat-iradat-al-dunya
  name:
    ar: نور الإخلاص وظلمات إرادة الدنيا بعمل الآخرة في ضوء الكتاب والسنة
    en: Nur al-Ikhlas wa-Zulumat Iradat al-Dunya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96534
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: nur-al-islam-wa-zulumat-al-kufr
  name:
    ar: نور الإسلام وظلمات الكفر في ضوء الكتاب والسنة
    en: Nur al-Islam wa-Zulumat al-Kufr
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96535
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: nur-al-iman-wa-zulumat-al-nifaq
  name:
    ar: نور الإيمان وظلمات النفاق في ضوء الكتاب والسنة
    en: Nur al-Iman wa-Zulumat al-Nifaq
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96536
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: nur-al-taqwa-wa-zulumat-al-maasi
  name:
    ar: نور التقوى وظلمات المعاصي في ضوء الكتاب والسنة
    en: Nur al-Taqwa wa-Zulumat al-Ma'asi
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96537
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: nur-al-tawhid-wa-zulumat-al-shirk
  name:
    ar: نور التوحيد وظلمات الشرك في ضوء الكتاب والسنة
    en: Nur al-Tawhid wa-Zulumat al-Shirk
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96538
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: nur-al-sunna-wa-zulumat-al-bida
  name:
    ar: نور السنة وظلمات البدعة في ضوء الكتاب والسنة
    en: Nur al-Sunna wa-Zulumat al-Bid'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96539
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: nur-al-shayb-wa-hukm-taghyirihi
  name:
    ar: نور الشيب وحكم تغييره في ضوء الكتاب والسنة
    en: Nur al-Shayb wa-Hukm Taghyirihi
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96540
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: nur-al-huda-wa-zulumat-al-dalal
  name:
    ar: نور الهدى وظلمات الضلال في ضوء الكتاب والسنة
    en: Nur al-Huda wa-Zulumat al-Dalal
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96541
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: wada-al-rasul-li-ummatihi
  name:
    ar: وداع الرسول لأمته
    en: Wada al-Rasul li-Ummatihi
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 96542
  review:
    status: model-labelled

- id: wird-al-sabah-wa-al-masa
  name:
    ar: ورد الصباح والمساء من الكتاب والسنة
    en: Wird al-Sabah wa-l-Masa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96450
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled
