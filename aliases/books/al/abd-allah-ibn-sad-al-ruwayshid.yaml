- id: haqiqat-dawat-al-imam-al-shaykh-muhammad-ibn-abd-al-wahhab
  name:
    ar: حقيقة دعوة الإمام الشيخ محمد بن عبد الوهاب السلفية
    en: Haqiqat Da'wat al-Imam al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 11164
      publisher: رابطة الأدب الحديث
      place: القاهرة
  review:
    status: model-labelled
