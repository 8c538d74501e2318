- id: tatawwur-al-sihafa-al-misriyya
  name:
    ar: تطور الصحافة المصرية
    en: Tatawwur al-Sihafa al-Misriyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 11754
      publisher: مؤسسة سجل العرب
  review:
    status: model-labelled
