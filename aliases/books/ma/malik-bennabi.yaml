- id: al-zahira-al-quraniyya
  name:
    ar: الظاهرة القرآنية
    en: al-Zahira al-Qur'aniyya
    translit: al-Ẓāhirah al-Qurʼānīyah
  language: fr
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    english-title:
      - The Qur'anic Phenomenon
  translations:
    - language: fr
      title: Le Phénomène coranique
  editions:
    - shamela: 2910
      publisher: دار الفكر
      place: دمشق
      year: 1420/2000
  review:
    status: model-labelled

- id: shurut-al-nahda
  name:
    ar: شروط النهضة
    en: Shurut al-Nahda
    translit: Shurūṭ al-nahḍah
  language: fr
  genres:
    - general
  prominence: 3
  aliases:
    english-gloss:
      - The Conditions of the Renaissance
  translations:
    - language: fr
      title: Les Conditions de la renaissance
  editions:
    - shamela: 21841
      publisher: دار الفكر
      place: دمشق
      year: 1986 CE
  review:
    status: model-labelled

- id: intaj-al-mustashriqin
  name:
    ar: إنتاج المستشرقين وأثره في الفكر الإسلامي الحديث
    en: Intaj al-Mustashriqin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37560
      publisher: دار الإرشاد
      year: 1388/1969
  review:
    status: model-labelled

- id: al-sira-al-fikri-fi-al-bilad-al-mustamara
  name:
    ar: الصراع الفكري في البلاد المستعمرة
    en: al-Sira al-Fikri fi al-Bilad al-Musta'mara
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 11526
      publisher: دار الفكر
      place: الجزائر
  review:
    status: model-labelled

- id: al-qadaya-al-kubra
  name:
    ar: القضايا الكبرى
    en: al-Qadaya al-Kubra
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 32674
      publisher: دار الفكر المعاصر
      place: بيروت
  review:
    status: model-labelled

- id: al-muslim-fi-alam-al-iqtisad
  name:
    ar: المسلم في عالم الاقتصاد
    en: al-Muslim fi Alam al-Iqtisad
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 37647
      publisher: دار الفكر
      place: دمشق
      year: 1420/2000
  review:
    status: model-labelled

- id: bayna-al-rashad-wa-al-tih
  name:
    ar: بين الرشاد والتيه
    en: Bayna al-Rashad wa-l-Tih
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 21780
      publisher: دار الفكر
      place: دمشق
      year: 1978 CE
  review:
    status: model-labelled

- id: taammulat-malik-bennabi
  name:
    ar: تأملات
    en: Ta'ammulat
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 21781
      publisher: دار الفكر
      place: دمشق
      year: 1979 CE
  review:
    status: model-labelled

- id: dawr-al-muslim-wa-risalatuhu
  name:
    ar: دور المسلم ورسالته في الثلث الأخير من القرن العشرين
    en: Dawr al-Muslim wa-Risalatuhu
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 21840
      publisher: دار الفكر
      place: دمشق
      year: 1412/1991
  review:
    status: model-labelled

- id: fikrat-al-ifriqiyya-al-asyawiyya
  name:
    ar: فكرة الإفريقية الآسيوية
    en: Fikrat al-Ifriqiyya al-Asyawiyya
  language: fr
  genres:
    - general
  prominence: 1
  translations:
    - language: fr
      title: L'Afro-asiatisme
  editions:
    - shamela: 37650
      publisher: دار الفكر
      place: دمشق
      year: 1422/2001
  review:
    status: model-labelled

- id: fikrat-kumanwilth-islami
  name:
    ar: فكرة كمنويلث إسلامي
    en: Fikrat Kumanwilth Islami
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37596
      publisher: دار الفكر المعاصر
      place: بيروت
  review:
    status: model-labelled

- id: fi-mahabb-al-maraka
  name:
    ar: في مهب المعركة
    en: Fi Mahabb al-Ma'raka
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37612
      publisher: دار الفكر المعاصر
      place: بيروت
  review:
    status: model-labelled

- id: labbayk-hajj-al-fuqara
  name:
    ar: لبيك حج الفقراء
    en: Labbayk Hajj al-Fuqara
  language: fr
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 13296
      publisher: دار الفكر
      year: 1430/2009
  review:
    status: model-labelled

- id: mudhakkirat-shahid-li-al-qarn
  name:
    ar: مذكرات شاهد للقرن
    en: Mudhakkirat Shahid li-l-Qarn
  genres:
    - biography
  prominence: 2
  translations:
    - language: fr
      title: Mémoires d'un témoin du siècle
  editions:
    - shamela: 38209
      publisher: دار الفكر
      place: دمشق
      year: 1404/1984
  review:
    status: model-labelled

- id: al-afan-malik-bennabi
  name:
    ar: العفن
    en: al-Afan
  language: fr
  genres:
    - biography
  prominence: 1
  aliases:
    full-title:
      - مذكرات مالك بن نبي العفن
  translations:
    - language: fr
      title: Pourritures
  editions:
    - shamela: 13921
      publisher: دار الأمة
      year: 2007 CE
  review:
    status: model-labelled

- id: mushkilat-al-afkar-fi-al-alam-al-islami
  name:
    ar: مشكلة الأفكار في العالم الإسلامي
    en: Mushkilat al-Afkar fi al-Alam al-Islami
  language: fr
  genres:
    - general
  prominence: 2
  translations:
    - language: fr
      title: Le problème des idées dans le monde musulman
  editions:
    - shamela: 37588
      publisher: دار الفكر المعاصر
      place: بيروت
  review:
    status: model-labelled

- id: mushkilat-al-thaqafa
  name:
    ar: مشكلة الثقافة
    en: Mushkilat al-Thaqafa
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 19298
      publisher: دار الفكر
      place: دمشق
  review:
    status: model-labelled

- id: min-ajl-al-taghyir
  name:
    ar: من أجل التغيير
    en: Min Ajl al-Taghyir
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96857
      publisher: دار الفكر المعاصر
      place: بيروت
  review:
    status: model-labelled

- id: milad-mujtama
  name:
    ar: ميلاد مجتمع
    en: Milad Mujtama
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 23415
      publisher: دار الفكر
      place: الجزائر
      year: 1406/1986
  review:
    status: model-labelled

- id: wijhat-al-alam-al-islami
  name:
    ar: وجهة العالم الإسلامي
    en: Wijhat al-Alam al-Islami
  language: fr
  genres:
    - general
  prominence: 2
  translations:
    - language: fr
      title: Vocation de l'Islam
  editions:
    - shamela: 37827
      publisher: دار الفكر المعاصر
      place: بيروت
  review:
    status: model-labelled

- id: wijhat-al-alam-al-islami-al-masala-al-yahudiyya
  name:
    ar: وجهة العالم الإسلامي المسألة اليهودية
    en: Wijhat al-Alam al-Islami al-Mas'ala al-Yahudiyya
  language: fr
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 13925
      year: 1433/2012
  review:
    status: model-labelled
