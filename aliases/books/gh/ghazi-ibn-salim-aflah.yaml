- id: al-najm-al-mudi
  name:
    ar: النجم المضيء بذكر روايات وألفاظ حديث المسيء
    en: al-Najm al-Mudi
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 838
      publisher: طيبة الدمشقية
      year: 1442/2021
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
      year: 1441/2020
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
      publisher: مكتبة دروس الدار
      place: الشارقة
      year: 1444/2022
      volumes: 7
  review:
    status: model-labelled
