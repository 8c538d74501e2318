- id: al-athbat-fi-makhtutat-al-aimma
  name:
    ar: الأثبات في مخطوطات الأئمة
    en: al-Athbat fi Makhtutat al-A'imma
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 22654
  review:
    status: model-labelled

- id: al-judhur-al-tarikhiyya-li-haqiqat-al-ghuluww
  name:
    ar: الجذور التاريخية لحقيقة الغلو والتطرف والإرهاب والعنف
    en: al-Judhur al-Tarikhiyya li-Haqiqat al-Ghuluww
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1129
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: masalat-al-iman-dirasa-tasiliyya
  name:
    ar: مسألة الإيمان دراسة تأصيلية
    en: Mas'alat al-Iman Dirasa Ta'siliyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1929
  review:
    status: model-labelled
