- id: ihsan-khalq-al-insan
  name:
    ar: إحسان خلق الإنسان
    en: Ihsan Khalq al-Insan
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 37576
      year: 1426/2006
      volumes: 1
  review:
    status: model-labelled

- id: ihsan-suluk-al-abd-al-mamluk
  name:
    ar: إحسان سلوك العبد المملوك إلى ملك الملوك
    en: Ihsan Suluk al-Abd al-Mamluk
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36176
      year: 1422/2001
  review:
    status: model-labelled

- id: iman-al-nazar-fi-mashruiyyat-al-bughd-wa-al-hajr
  name:
    ar: إمعان النظر في مشروعية البغض والهجر
    en: Im'an al-Nazar fi Mashru'iyyat al-Bughd wa-l-Hajr
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 36172
      publisher: دار التوحيد
      volumes: 1
  review:
    status: model-labelled

- id: al-ibtal-wa-al-rafd
  name:
    ar: الإبطال والرفض لعدوان من تجرأ على كشف الشبهات بالنقض
    en: al-Ibtal wa-l-Rafd
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37604
      publisher: دار الصفوة
      year: 1428/2007
  review:
    status: model-labelled

- id: al-tafakkur-wa-al-itibar-bi-ayat-al-kusuf
  name:
    ar: التفكر والاعتبار بآيات الكسوف والزلازل والإعصار
    en: al-Tafakkur wa-l-I'tibar bi-Ayat al-Kusuf
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 13443
      year: 1426/2005
  review:
    status: model-labelled

- id: al-hubb-fi-allah
  name:
    ar: الحب في الله
    en: al-Hubb fi Allah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 16449
      publisher: مكتبة المغني
      place: الرياض
      year: 1413/1992
  review:
    status: model-labelled

- id: al-shanaa-ala-man-radda-ahadith-al-shafaa
  name:
    ar: الشناعة على من رد أحاديث الشفاعة
    en: al-Shana'a ala man Radda Ahadith al-Shafa'a
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 96159
      year: 1421
  review:
    status: model-labelled

- id: al-furqan-fi-bayan-ijaz-al-quran
  name:
    ar: الفرقان في بيان إعجاز القرآن
    en: al-Furqan fi Bayan I'jaz al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 36624
      year: 1423/2002
  review:
    status: model-labelled

- id: bayan-al-ilm-al-asil-wa-al-muzahim-al-dakhil
  name:
    ar: بيان العلم الأصيل والمزاحم الدخيل
    en: Bayan al-Ilm al-Asil wa-l-Muzahim al-Dakhil
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 12796
      year: 1424
  review:
    status: model-labelled

- id: takhir-nasr-al-din
  name:
    ar: تأخير نصر الدين لطف بالمؤمنين ومكر بالكافرين والمنافقين
    en: Ta'khir Nasr al-Din
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37572
      publisher: دار الصفوة
      year: 1428/2007
  review:
    status: model-labelled

- id: thimar-yania-wa-taliqat-nafia
  name:
    ar: ثمار يانعة وتعليقات نافعة
    en: Thimar Yani'a wa-Ta'liqat Nafi'a
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 37578
      year: 1420/1999
  review:
    status: model-labelled

- id: jalib-al-surur-li-rabbat-al-khudur
  name:
    ar: جالب السرور لربات الخدور
    en: Jalib al-Surur li-Rabbat al-Khudur
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37566
      year: 1426/2005
  review:
    status: model-labelled

- id: dawa-al-islah
  name:
    ar: دعوى الإصلاح
    en: Da'wa-l-Islah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37580
      publisher: دار الحميضي
      place: الرياض
      year: 1413/1993
  review:
    status: model-labelled

- id: ulama-al-salaf-wa-ahl-al-waqt
  name:
    ar: علماء السلف وأهل الوقت
    en: Ulama al-Salaf wa-Ahl al-Waqt
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37644
      year: 1420
  review:
    status: model-labelled

- id: awaiq-fi-tariq-al-ubudiyya
  name:
    ar: عوائق في طريق العبودية
    en: Awa'iq fi Tariq al-Ubudiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37573
      publisher: مركز النجيدي
      place: بريدة
      year: 1423
  review:
    status: model-labelled

- id: uyub-tashyid-al-bina-fi-dar-al-fana
  name:
    ar: عيوب تشييد البناء في دار الفناء
    en: Uyub Tashyid al-Bina fi Dar al-Fana
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37579
      year: 1425
  review:
    status: model-labelled

- id: marifat-al-mamur-bihi-wa-al-mahdhur-fi-ziyarat-al-qubur
  name:
    ar: معرفة المأمور به والمحذور في زيارة القبور
    en: Ma'rifat al-Ma'mur bihi wa-l-Mahdhur fi Ziyarat al-Qubur
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 20687
      year: 1427
  review:
    status: model-labelled

- id: manazil-al-hur-al-in
  name:
    ar: منازل الحور العين في قلوب العارفين برب العالمين
    en: Manazil al-Hur al-In
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37571
  review:
    status: model-labelled
