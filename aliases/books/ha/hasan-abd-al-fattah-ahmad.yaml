- id: inayat-al-muslimin-bi-ibraz-wujuh-al-ijaz-hasan-abd-al-fattah-ahmad
  name:
    ar: عناية المسلمين بإبراز وجوه الإعجاز في القرآن الكريم
    en: Inayat al-Muslimin bi-Ibraz Wujuh al-I'jaz
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11308
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
  review:
    status: model-labelled
