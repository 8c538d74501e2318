- id: asalib-dawat-al-usat
  name:
    ar: أساليب دعوة العصاة
    en: Asalib Da'wat al-Usat
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 12194
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424
  review:
    status: model-labelled

- id: tadrib-al-duat-ala-al-asalib-al-bayaniyya
  name:
    ar: تدريب الدعاة على الأساليب البيانية
    en: Tadrib al-Du'at ala al-Asalib al-Bayaniyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10056
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1425
  review:
    status: model-labelled

- id: kayfa-tahfaz-al-quran-al-karim
  name:
    ar: كيف تحفظ القرآن الكريم
    en: Kayfa Tahfaz al-Qur'an al-Karim
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 11358
      publisher: دار طويق
      year: 1422/2001
  review:
    status: model-labelled

- id: wasatiyyat-al-islam-wa-dawatuhu-ila-al-hiwar
  name:
    ar: وسطية الإسلام ودعوته إلى الحوار
    en: Wasatiyyat al-Islam wa-Da'watuhu ila al-Hiwar
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1248
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
