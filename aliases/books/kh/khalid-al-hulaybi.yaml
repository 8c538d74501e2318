- id: maharat-al-tawasul-maa-al-awlad
  name:
    ar: مهارات التواصل مع الأولاد
    en: Maharat al-Tawasul ma'a al-Awlad
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96855
      publisher: مركز الملك عبد الله للحوار الوطني
      year: 1431
  review:
    status: model-labelled
