- id: ahammiyyat-dirasat-al-sira-al-nabawiyya-li-al-muallimin
  name:
    ar: أهمية دراسة السيرة النبوية للمعلمين
    en: Ahammiyyat Dirasat al-Sira al-Nabawiyya li-l-Mu'allimin
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 10898
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled

- id: mawqif-al-sahaba-min-ahdath-al-unf
  name:
    ar: موقف الصحابة من أحداث العنف في عهد الخلفاء الراشدين
    en: Mawqif al-Sahaba min Ahdath al-Unf
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 1220
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
