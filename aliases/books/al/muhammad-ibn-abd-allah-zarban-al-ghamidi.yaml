- id: himayat-al-rasul-hima-al-tawhid
  name:
    ar: حماية الرسول حمى التوحيد
    en: Himayat al-Rasul Hima al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11167
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 2003 CE
      volumes: 1
  review:
    status: model-labelled
