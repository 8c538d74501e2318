- id: al-najm-al-mudi
  name:
    ar: النجم المضيء بذكر روايات وألفاظ حديث المسيء
    en: al-Najm al-Mudi
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 838
  review:
    status: model-labelled

- id: rasm-al-widad-fi-idah-tuhfat-al-awlad
  name:
    ar: رسم الوداد في إيضاح تحفة الأولاد في توحيد رب العباد
    en: Rasm al-Widad fi Idah Tuhfat al-Awlad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1127
  review:
    status: model-labelled

- id: rayy-al-zaman-bi-majalis-shuab-al-iman
  name:
    ar: ري الظمآن بمجالس شعب الإيمان
    en: Rayy al-Zam'an bi-Majalis Shu'ab al-Iman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1128
  review:
    status: model-labelled
