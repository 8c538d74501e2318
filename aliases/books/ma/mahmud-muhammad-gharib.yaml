- id: ijaz-al-quran-fi-wa-yalamu-ma-fi-al-arham
  name:
    ar: إعجاز القرآن في ويعلم ما في الأرحام
    en: I'jaz al-Qur'an fi wa-Ya'lamu ma fi al-Arham
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 29735
  review:
    status: model-labelled

- id: al-talaq-tahsabunahu-hayyinan
  name:
    ar: الطلاق تحسبونه هينا وهو عند الله عظيم
    en: al-Talaq Tahsabunahu Hayyinan
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1437
      publisher: دار القلم للتراث
      place: القاهرة
      year: 1423
  review:
    status: model-labelled

- id: al-mal-fi-al-quran-al-karim
  name:
    ar: المال في القرآن الكريم
    en: al-Mal fi al-Qur'an al-Karim
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1392
      year: 1396/1976
  review:
    status: model-labelled

- id: tarbiyat-al-quran-ya-waladi
  name:
    ar: تربية القرآن يا ولدي
    en: Tarbiyat al-Qur'an ya Waladi
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 21501
      publisher: مطبعة الشعب
      place: بغداد
      year: 1400/1980
  review:
    status: model-labelled

- id: taaddud-al-zawjat-bayna-haqaiq-al-tanzil
  name:
    ar: تعدد الزوجات بين حقائق التنزيل وافتراءات التضليل
    en: Ta'addud al-Zawjat bayna Haqa'iq al-Tanzil
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1327
      publisher: دار القلم للتراث
      place: القاهرة
      year: 1423
  review:
    status: model-labelled

- id: silsilat-hatta-la-nukhti-fahm-al-quran
  name:
    ar: سلسلة حتى لا نخطئ فهم القرآن
    en: Silsilat Hatta la Nukhti Fahm al-Qur'an
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1447
  review:
    status: model-labelled

- id: sullam-akhlaq-al-nubuwwa
  name:
    ar: سلم أخلاق النبوة
    en: Sullam Akhlaq al-Nubuwwa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 12770
      publisher: دار القلم للتراث
      place: القاهرة
      year: 1419/1998
  review:
    status: model-labelled

- id: surat-al-waqia-wa-manhajuha-fi-al-aqaid
  name:
    ar: سورة الواقعة ومنهجها في العقائد
    en: Surat al-Waqi'a wa-Manhajuha fi al-Aqa'id
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 5437
      publisher: دار التراث العربي
      place: القاهرة
  review:
    status: model-labelled

- id: shariat-allah-ya-waladi
  name:
    ar: شريعة الله يا ولدي
    en: Shari'at Allah ya Waladi
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 21527
      publisher: المطبعة السلفية
      place: القاهرة
      year: 1407/1987
  review:
    status: model-labelled

- id: lataif-quraniyya
  name:
    ar: لطائف قرآنية
    en: Lata'if Qur'aniyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 4317
  review:
    status: model-labelled

- id: maqalat-al-shaykh-mahmud-gharib
  name:
    ar: مقالات الشيخ محمود غريب
    en: Maqalat al-Shaykh Mahmud Gharib
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36563
  review:
    status: model-labelled

- id: manhaj-al-quran-fi-al-qada-wa-al-qadar
  name:
    ar: منهج القرآن في القضاء والقدر
    en: Manhaj al-Qur'an fi al-Qada wa-l-Qadar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 32881
      publisher: دار القلم للتراث
      place: القاهرة
      year: 1419/1998
  review:
    status: model-labelled

- id: hadha-nabiyyuka-ya-waladi
  name:
    ar: هذا نبيك يا ولدي
    en: Hadha Nabiyyuka ya Waladi
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 29031
      publisher: دار الأنصار
      place: القاهرة
      year: 1401/1981
  review:
    status: model-labelled
