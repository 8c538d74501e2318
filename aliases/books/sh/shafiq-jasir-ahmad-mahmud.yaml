- id: al-fath-al-umari-li-al-quds
  name:
    ar: الفتح العمري للقدس نموذج للدعوة بالعمل والقدوة
    en: al-Fath al-Umari li-l-Quds
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 8851
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1404
  review:
    status: model-labelled

- id: al-mamalik-al-bahriyya-wa-qadauhum-ala-al-salibiyyin
  name:
    ar: المماليك البحرية وقضاؤهم على الصليبيين في الشام
    en: al-Mamalik al-Bahriyya wa-Qada'uhum ala al-Salibiyyin
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 8951
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1409
  review:
    status: model-labelled
