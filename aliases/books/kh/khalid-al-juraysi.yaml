- id: idarat-al-waqt
  name:
    ar: إدارة الوقت من المنظور الإسلامي والإداري
    en: Idarat al-Waqt
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1497
  review:
    status: model-labelled

- id: irqi-nafsak-wa-ahlak-bi-nafsik
  name:
    ar: ارق نفسك وأهلك بنفسك
    en: Irqi Nafsak wa-Ahlak bi-Nafsik
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 5701
  review:
    status: model-labelled

- id: al-tahsin-min-kayd-al-shayatin
  name:
    ar: التحصين من كيد الشياطين
    en: al-Tahsin min Kayd al-Shayatin
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7835
  review:
    status: model-labelled

- id: al-hadhar-min-al-sihr
  name:
    ar: الحذر من السحر
    en: al-Hadhar min al-Sihr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7844
      publisher: مؤسسة الجريسي
      place: الرياض
  review:
    status: model-labelled

- id: al-ruqya-al-shariyya
  name:
    ar: الرقية الشرعية
    en: al-Ruqya al-Shar'iyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 21518
  review:
    status: model-labelled

- id: al-sawm-junna
  name:
    ar: الصوم جنة
    en: al-Sawm Junna
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9492
  review:
    status: model-labelled

- id: al-ilaj-wa-al-ruqa
  name:
    ar: العلاج والرقى
    en: al-Ilaj wa-l-Ruqa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 21519
  review:
    status: model-labelled

- id: al-fann-al-waqi-wa-al-mamul
  name:
    ar: الفن الواقع والمأمول
    en: al-Fann al-Waqi wa-l-Ma'mul
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9550
  review:
    status: model-labelled

- id: jawami-al-dua
  name:
    ar: جوامع الدعاء
    en: Jawami al-Du'a
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 21504
  review:
    status: model-labelled

- id: ruqyat-al-abrar
  name:
    ar: رقية الأبرار
    en: Ruqyat al-Abrar
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10446
  review:
    status: model-labelled

- id: muallim-al-tajwid
  name:
    ar: معلم التجويد
    en: Mu'allim al-Tajwid
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 21513
  review:
    status: model-labelled

- id: muntaqa-al-adhkar
  name:
    ar: منتقى الأذكار
    en: Muntaqa al-Adhkar
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 21522
  review:
    status: model-labelled

- id: wird-al-yawm-wa-al-layla
  name:
    ar: ورد اليوم والليلة
    en: Wird al-Yawm wa-l-Layla
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 21520
  review:
    status: model-labelled
