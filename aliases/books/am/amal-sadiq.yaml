- id: numuww-al-insan
  name:
    ar: نمو الإنسان من مرحلة الجنين إلى مرحلة المسنين
    en: Numuww al-Insan
  genres:
    - medicine
  prominence: 1
  editions:
    - shamela: 11738
      publisher: مكتبة الأنجلو المصرية
      volumes: 1
  review:
    status: model-labelled
