- id: usul-al-shashi
  name:
    ar: أصول الشاشي
    en: Usul al-Shashi
    translit: Uṣūl al-Shāshī
  attribution: disputed
  attribution_note: The text cites scholars later than Abu Ali al-Shashi, and it is also ascribed to a later Nizam al-Din al-Shashi.
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 6302
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1402/1982
  ids:
    openiti: 0344NizamDinShashi.Usul
  note: The attribution is disputed; the book is often assigned to a later Nizam al-Din al-Shashi.
  sources:
    - work: hadiyya
      at: 1/62
      for:
        - author
  review:
    status: model-labelled
