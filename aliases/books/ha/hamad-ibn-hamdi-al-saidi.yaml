- id: al-mutlaq-wa-al-muqayyad
  name:
    ar: المطلق والمقيد
    en: al-Mutlaq wa-l-Muqayyad
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 8556
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
  review:
    status: model-labelled

- id: daaim-al-tamkin
  name:
    ar: دعائم التمكين
    en: Da'a'im al-Tamkin
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 10223
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1420/2000
  review:
    status: model-labelled
