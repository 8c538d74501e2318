- id: ilm-usul-al-fiqh-khallaf
  name:
    ar: علم أصول الفقه
    en: Ilm Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 10767
      publisher: مكتبة الدعوة
      canonical: true
      reason: The textbook by itself, without the appended history of legislation.
    - shamela: 12380
      publisher: المدني
  review:
    status: model-labelled
