- id: dhikrayat-ali-al-tantawi
  name:
    ar: ذكريات علي الطنطاوي
    en: Dhikrayat Ali al-Tantawi
    translit: Dhikrayāt ʻAlī al-Ṭanṭāwī
  genres:
    - literature
    - biography
  prominence: 3
  editions:
    - shamela: 17076
      publisher: دار المنارة
      place: جدة
      year: 1427/2006
      volumes: 8
  review:
    status: model-labelled

- id: tarif-amm-bi-din-al-islam
  name:
    ar: تعريف عام بدين الإسلام
    en: Ta'rif Amm bi-Din al-Islam
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 37562
      publisher: دار المنارة
      place: جدة
      year: 1409/1989
  ids:
    openiti: 1420CaliTantawi.TacrifCamm
  review:
    status: model-labelled

- id: al-bawakir-ali-al-tantawi
  name:
    ar: البواكير
    en: al-Bawakir
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 17213
      publisher: دار المنارة
      place: جدة
      year: 1430/2009
  review:
    status: model-labelled

- id: al-jami-al-umawi-fi-dimashq
  name:
    ar: الجامع الأموي في دمشق
    en: al-Jami al-Umawi fi Dimashq
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 9287
  review:
    status: model-labelled

- id: suwar-wa-khawatir
  name:
    ar: صور وخواطر
    en: Suwar wa-Khawatir
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 13691
      publisher: دار المنارة
      place: جدة
      year: 1432/2011
  ids:
    openiti: 1420CaliTantawi.SuwarWaKhawatir
  review:
    status: model-labelled

- id: fusul-fi-al-thaqafa-wa-al-adab
  name:
    ar: فصول في الثقافة والأدب
    en: Fusul fi al-Thaqafa wa-l-Adab
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 17360
      publisher: دار المنارة
      place: جدة
      year: 1428/2007
  ids:
    openiti: 1420CaliTantawi.FusulFiThaqafa
  review:
    status: model-labelled

- id: fusul-fi-al-dawa-wa-al-islah
  name:
    ar: فصول في الدعوة والإصلاح
    en: Fusul fi al-Da'wa wa-l-Islah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17361
      publisher: دار المنارة
      place: جدة
      year: 1429/2008
  ids:
    openiti: 1420CaliTantawi.FusulFiDacwa
  review:
    status: model-labelled

- id: fikar-wa-mabahith
  name:
    ar: فكر ومباحث
    en: Fikar wa-Mabahith
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 14456
      publisher: مكتبة المنارة
      place: مكة المكرمة
      year: 1408/1988
  ids:
    openiti: 1420CaliTantawi.FikarWaMabahith
  review:
    status: model-labelled

- id: fi-sabil-al-islah
  name:
    ar: في سبيل الإصلاح
    en: Fi Sabil al-Islah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 14265
      publisher: دار المنارة
      place: جدة
      year: 1416/1996
  ids:
    openiti: 1420CaliTantawi.FiSabilIslah
  review:
    status: model-labelled

- id: qissatuna-maa-al-yahud
  name:
    ar: قصتنا مع اليهود
    en: Qissatuna ma'a al-Yahud
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 17502
      publisher: دار المنارة
      place: جدة
      year: 1411/1990
  review:
    status: model-labelled

- id: qisas-min-al-tarikh
  name:
    ar: قصص من التاريخ
    en: Qisas min al-Tarikh
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 14296
      publisher: دار المنارة
      place: جدة
      year: 1427/2007
  review:
    status: model-labelled

- id: maa-al-nas
  name:
    ar: مع الناس
    en: Ma'a al-Nas
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 13635
      publisher: دار المنارة
      place: جدة
      year: 1432/2011
  review:
    status: model-labelled

- id: maqalat-fi-kalimat
  name:
    ar: مقالات في كلمات
    en: Maqalat fi Kalimat
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 17802
      publisher: دار المنارة
      place: جدة
      year: 1421/2000
  review:
    status: model-labelled

- id: min-hadith-al-nafs
  name:
    ar: من حديث النفس
    en: Min Hadith al-Nafs
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 17665
      publisher: دار المنارة
      place: جدة
      year: 1432/2011
  ids:
    openiti: 1420CaliTantawi.MinHadithNafs
  review:
    status: model-labelled

- id: nur-wa-hidaya
  name:
    ar: نور وهداية
    en: Nur wa-Hidaya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1791
      publisher: دار المنارة
      place: جدة
      year: 1429/2009
  ids:
    openiti: 1420CaliTantawi.NurWaHidaya
  review:
    status: model-labelled
