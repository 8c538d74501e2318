- id: makanat-al-imam-abi-hanifa-fi-al-hadith
  name:
    ar: مكانة الإمام أبي حنيفة في الحديث
    en: Makanat al-Imam Abi Hanifa fi al-Hadith
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 96604
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1416
  review:
    status: model-labelled
