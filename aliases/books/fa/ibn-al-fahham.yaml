- id: al-tajrid-li-bughyat-al-murid
  name:
    ar: التجريد لبغية المريد في القراءات السبع
    en: al-Tajrid li-Bughyat al-Murid
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 1273
      editor: بدر
      canonical: true
      reason: The catalogue gives no reason to prefer a row, so this is the first.
    - shamela: 1272
      editor: ضاري
  review:
    status: model-labelled
