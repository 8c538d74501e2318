- id: kitab-al-tawhid-ibn-abd-al-wahhab
  name:
    ar: كتاب التوحيد
    en: Kitab al-Tawhid
    translit: Kitāb al-Tawḥīd
  genres:
    - creed
  prominence: 5
  aliases:
    full-title:
      - كتاب التوحيد الذي هو حق الله على العبيد
    english-title:
      - The Book of Monotheism
    english-gloss:
      - The Book of Tawhid
      - The Book of the Oneness of God
      - The Book of the Unity of God
  translations:
    - language: fr
      title: Le Livre de l'unicité
    - language: ru
      title: Книга единобожия
    - language: id
      title: Kitab Tauhid
  editions:
    - shamela: 11318
  ids:
    openiti: 1206IbnCabdWahhab.Tawhid
  review:
    status: model-labelled

- id: thalathat-al-usul
  name:
    ar: ثلاثة الأصول
    en: Thalathat al-Usul
    translit: Thalāthat al-uṣūl
  genres:
    - creed
  prominence: 4
  aliases:
    full-title:
      - ثلاثة الأصول وأدلتها
      - الأصول الثلاثة وأدلتها
    popular-name:
      - الأصول الثلاثة
    english-title:
      - The Three Fundamental Principles
    english-gloss:
      - The Three Principles
  translations:
    - language: fr
      title: Les Trois Principes fondamentaux
    - language: de
      title: Die drei Grundlagen
    - language: ru
      title: Три основы
    - language: id
      title: Tiga Landasan Utama
    - language: tr
      title: Üç Temel Esas
  editions:
    - shamela: 11126
      canonical: true
      reason: The text alone, from the author's collected works.
    - shamela: 239
  ids:
    openiti: 1206IbnCabdWahhab.ThalathatUsul
  review:
    status: model-labelled

- id: al-qawaid-al-arba
  name:
    ar: القواعد الأربع
    en: al-Qawa'id al-Arba
    translit: al-Qawāʻid al-arbaʻ
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - القواعد الأربعة
    english-title:
      - The Four Principles
    english-gloss:
      - The Four Rules
  translations:
    - language: fr
      title: Les Quatre Règles
    - language: ru
      title: Четыре правила
  editions:
    - shamela: 8524
  ids:
    openiti: 1206IbnCabdWahhab.QawacidArbaca
  review:
    status: model-labelled

- id: kashf-al-shubuhat
  name:
    ar: كشف الشبهات
    en: Kashf al-Shubuhat
    translit: Kashf al-shubuhāt
  genres:
    - creed
  prominence: 4
  aliases:
    english-title:
      - The Removal of the Doubts
    english-gloss:
      - Clarification of the Doubts
  translations:
    - language: ru
      title: Отведение сомнений
  editions:
    - shamela: 583
      editor: القاسم
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 30850
      publisher: الأوقاف السعودية
  ids:
    openiti: 1206IbnCabdWahhab.KashfShubuhat
  review:
    status: model-labelled

- id: masail-al-jahiliyya
  name:
    ar: مسائل الجاهلية
    en: Masa'il al-Jahiliyya
    translit: Masāʼil al-Jāhilīyah
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - Aspects of the Days of Ignorance
  editions:
    - shamela: 8137
  ids:
    openiti: 1206IbnCabdWahhab.MasailJahiliyya
  review:
    status: model-labelled

- id: mukhtasar-zad-al-maad
  name:
    ar: مختصر زاد المعاد
    en: Mukhtasar Zad al-Ma'ad
    translit: Mukhtaṣar Zād al-maʻād
  genres:
    - sira
  prominence: 3
  editions:
    - shamela: 31457
      publisher: دار الريان للتراث
  relations:
    abridgement-of:
      - zad-al-maad
  ids:
    openiti: 1206IbnCabdWahhab.MukhtasarZadMacad
  review:
    status: model-labelled

- id: mukhtasar-sirat-al-rasul
  name:
    ar: مختصر سيرة الرسول
    en: Mukhtasar Sirat al-Rasul
    translit: Mukhtaṣar sīrat al-Rasūl
  genres:
    - sira
  prominence: 3
  editions:
    - shamela: 31465
  ids:
    openiti: 1206IbnCabdWahhab.MukhtasarSira
  review:
    status: model-labelled

- id: fadl-al-islam
  name:
    ar: فضل الإسلام
    en: Fadl al-Islam
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11221
  ids:
    openiti: 1206IbnCabdWahhab.FadlIslam
  review:
    status: model-labelled

- id: usul-al-iman-ibn-abd-al-wahhab
  name:
    ar: أصول الإيمان
    en: Usul al-Iman
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 1395
      editor: الجوابرة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 7504
  ids:
    openiti: 1206IbnCabdWahhab.UsulIman
  review:
    status: model-labelled

- id: shurut-al-salat
  name:
    ar: شروط الصلاة وأركانها وواجباتها
    en: Shurut al-Salat
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - شروط الصلاة
  editions:
    - shamela: 11266
  ids:
    openiti: 1206IbnCabdWahhab.ShurutSalat
  review:
    status: model-labelled

- id: adab-al-mashy-ila-al-salat
  name:
    ar: آداب المشي إلى الصلاة
    en: Adab al-Mashy ila al-Salat
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 7495
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 31246
      publisher: الوزارة
  ids:
    openiti: 1206IbnCabdWahhab.AdabMashyIlaSalat
  review:
    status: model-labelled

- id: al-kabair-ibn-abd-al-wahhab
  name:
    ar: الكبائر
    en: al-Kaba'ir
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 1467
      editor: الجوابرة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 8531
  ids:
    openiti: 1206IbnCabdWahhab.Kabair
  review:
    status: model-labelled

- id: ahadith-fi-al-fitan-wa-al-hawadith
  name:
    ar: أحاديث في الفتن والحوادث
    en: Ahadith fi al-Fitan wa-l-Hawadith
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7485
      canonical: true
      reason: The largest of the rows.
    - shamela: 7486
      publisher: دار القاسم
  ids:
    openiti: 1206IbnCabdWahhab.AhadithFiFitan
  review:
    status: model-labelled

- id: ahkam-tamanni-al-mawt
  name:
    ar: أحكام تمني الموت
    en: Ahkam Tamanni al-Mawt
  attribution: disputed
  attribution_note: Printed in his collected works, but Salih al-Fawzan rejects the ascription.
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7489
  review:
    status: model-labelled

- id: arba-qawaid-tadur-al-ahkam-alayha
  name:
    ar: أربع قواعد تدور الأحكام عليها
    en: Arba Qawa'id Tadur al-Ahkam alayha
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 7499
  ids:
    openiti: 1206IbnCabdWahhab.ArbacQawacidTaduruAhkamCalayha
  review:
    status: model-labelled

- id: usul-al-din-al-islami-maa-qawaidihi-al-arba
  name:
    ar: أصول الدين الإسلامي مع قواعده الأربع
    en: Usul al-Din al-Islami ma'a Qawa'idihi al-Arba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 350
      editor: محمد الطيب بن إسحاق الأنصاري
      publisher: دار الحديث الخيرية بمكة المكرمة
  ids:
    openiti: 1206IbnCabdWahhab.UsulDin
  review:
    status: model-labelled

- id: al-jawahir-al-mudiyya-li-mujaddid-al-dawa-al-najdiyya
  name:
    ar: الجواهر المضية لمجدد الدعوة النجدية
    en: al-Jawahir al-Mudiyya li-Mujaddid al-Da'wa al-Najdiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7603
      publisher: دار العاصمة
  ids:
    openiti: 1206IbnCabdWahhab.JawahirMudiyya
  review:
    status: model-labelled

- id: al-khutab-al-minbariyya
  name:
    ar: الخطب المنبرية
    en: al-Khutab al-Minbariyya
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7612
  ids:
    openiti: 1206IbnCabdWahhab.KhutabMinbariyya
  review:
    status: model-labelled

- id: al-rasail-al-shakhsiyya
  name:
    ar: الرسائل الشخصية
    en: al-Rasa'il al-Shakhsiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 7629
  ids:
    openiti: 1206IbnCabdWahhab.RasailShakhsiyya
  review:
    status: model-labelled

- id: al-risala-al-mufida
  name:
    ar: الرسالة المفيدة
    en: al-Risala al-Mufida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7637
      editor: محمد بن عبد العزيز المانع
  ids:
    openiti: 1206IbnCabdWahhab.RisalaMufida
  review:
    status: model-labelled

- id: al-tahara-muhammad-ibn-abd-al-wahhab
  name:
    ar: الطهارة
    en: al-Tahara
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 8383
  review:
    status: model-labelled

- id: bad-fawaid-sulh-al-hudaybiya
  name:
    ar: بعض فوائد صلح الحديبية
    en: Ba'd Fawa'id Sulh al-Hudaybiya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11070
  ids:
    openiti: 1206IbnCabdWahhab.BacdFawaidSulhHudaybiyya
  review:
    status: model-labelled

- id: tafsir-ayat-min-al-quran-al-karim
  name:
    ar: تفسير آيات من القرآن الكريم
    en: Tafsir Ayat min al-Quran al-Karim
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 11099
  ids:
    openiti: 1206IbnCabdWahhab.TafsirAyatMinQuran
  review:
    status: model-labelled

- id: risala-fi-al-radd-ala-al-rafida
  name:
    ar: رسالة في الرد على الرافضة
    en: Risala fi al-Radd ala al-Rafida
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 11217
  ids:
    openiti: 1206IbnCabdWahhab.RisalaFiRaddCalaRafida
  review:
    status: model-labelled

- id: fatawa-wa-masail-muhammad-ibn-abd-al-wahhab
  name:
    ar: فتاوى ومسائل محمد بن عبد الوهاب
    en: Fatawa wa-Masa'il Muhammad ibn Abd al-Wahhab
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 11324
  ids:
    openiti: 1206IbnCabdWahhab.Fatawa
  review:
    status: model-labelled

- id: fadail-al-quran-muhammad-ibn-abd-al-wahhab
  name:
    ar: فضائل القرآن
    en: Fada'il al-Quran
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11328
      publisher: جامعة الإمام محمد بن سعود
  ids:
    openiti: 1206IbnCabdWahhab.FadailQuran
  review:
    status: model-labelled

- id: mabhath-al-ijtihad-wa-al-khilaf
  name:
    ar: مبحث الاجتهاد والخلاف
    en: Mabhath al-Ijtihad wa-l-Khilaf
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 11369
  ids:
    openiti: 1206IbnCabdWahhab.MabhathIjtihadWaKhilaf
  review:
    status: model-labelled

- id: majmuat-al-hadith-ala-abwab-al-fiqh
  name:
    ar: مجموعة الحديث على أبواب الفقه
    en: Majmu'at al-Hadith ala Abwab al-Fiqh
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 12061
  ids:
    openiti: 1206IbnCabdWahhab.Hadith
  review:
    status: model-labelled

- id: majmuat-rasail-fi-al-tawhid-wa-al-iman
  name:
    ar: مجموعة رسائل في التوحيد والإيمان
    en: Majmu'at Rasa'il fi al-Tawhid wa-l-Iman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11381
  ids:
    openiti: 1206IbnCabdWahhab.MajmucatRasailFiTawhid
  review:
    status: model-labelled

- id: mukhtasar-al-insaf-wa-al-sharh-al-kabir
  name:
    ar: مختصر الإنصاف والشرح الكبير
    en: Mukhtasar al-Insaf wa-l-Sharh al-Kabir
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 1685
  relations:
    abridgement-of:
      - al-insaf-al-mardawi
      - al-sharh-al-kabir-ala-al-muqni
  ids:
    openiti: 1206IbnCabdWahhab.MukhtasarInsaf
  review:
    status: model-labelled

- id: mukhtasar-tafsir-surat-al-anfal
  name:
    ar: مختصر تفسير سورة الأنفال
    en: Mukhtasar Tafsir Surat al-Anfal
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 11383
  ids:
    openiti: 1206IbnCabdWahhab.MukhtasarTafsirSuratAnfal
  review:
    status: model-labelled

- id: masail-lakhkhasaha-al-shaykh-muhammad-ibn-abd-al-wahhab
  name:
    ar: مسائل لخصها الشيخ محمد بن عبد الوهاب من كلام ابن تيمية
    en: Masa'il Lakhkhasaha al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11572
  ids:
    openiti: 1206IbnCabdWahhab.MasailLakhkhasahaIbnCabdWahhab
  review:
    status: model-labelled

- id: mana-la-ilaha-illa-allah-muhammad-ibn-abd-al-wahhab
  name:
    ar: معنى لا إله إلا الله
    en: Ma'na La Ilaha illa Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30882
  ids:
    openiti: 1206IbnCabdWahhab.MacnaLaIlahaIllaLlah
  review:
    status: model-labelled

- id: mufid-al-mustafid
  name:
    ar: مفيد المستفيد في كفر تارك التوحيد
    en: Mufid al-Mustafid
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 12078
  ids:
    openiti: 1206IbnCabdWahhab.MufidMustafid
  review:
    status: model-labelled

- id: mansak-al-hajj
  name:
    ar: منسك الحج
    en: Mansak al-Hajj
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 12092
      editor: بندر بن نافع العبدلي
      publisher: دار الوطن
  ids:
    openiti: 1206IbnCabdWahhab.MansikHajj
  review:
    status: model-labelled
