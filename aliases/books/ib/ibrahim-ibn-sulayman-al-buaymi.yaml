- id: al-mansub-ala-al-taqrib
  name:
    ar: المنصوب على التقريب
    en: al-Mansub ala al-Taqrib
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 8952
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: al-mansub-ala-naz-al-khafid-fi-al-quran
  name:
    ar: المنصوب على نزع الخافض في القرآن
    en: al-Mansub ala Naz al-Khafid fi al-Qur'an
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 8953
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422/2002
  review:
    status: model-labelled
