- id: inayat-al-muslimin-bi-ibraz-wujuh-al-ijaz-muhammad-al-sayyid-radi-jibril
  name:
    ar: عناية المسلمين بإبراز وجوه الإعجاز في القرآن الكريم
    en: Inayat al-Muslimin bi-Ibraz Wujuh al-I'jaz
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11309
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
