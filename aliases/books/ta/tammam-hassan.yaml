- id: al-lugha-al-arabiyya-manaha-wa-mabnaha
  name:
    ar: اللغة العربية معناها ومبناها
    en: al-Lugha al-Arabiyya Ma'naha wa-Mabnaha
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 9970
      publisher: عالم الكتب
      year: 1427/2006
  review:
    status: model-labelled

- id: manahij-al-bahth-fi-al-lugha
  name:
    ar: مناهج البحث في اللغة
    en: Manahij al-Bahth fi al-Lugha
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 11540
      publisher: مكتبة الأنجلو المصرية
  review:
    status: model-labelled
