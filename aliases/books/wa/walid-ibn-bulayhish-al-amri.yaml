- id: al-sira-al-nabawiyya-fi-dairat-al-maarif-al-britaniyya
  name:
    ar: السيرة النبوية في دائرة المعارف البريطانية
    en: al-Sira al-Nabawiyya fi Da'irat al-Ma'arif al-Britaniyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 7646
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
