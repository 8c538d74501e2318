- id: kitab-al-ayn
  name:
    ar: كتاب العين
    en: Kitab al-Ayn
    translit: Kitāb al-ʻAyn
  attribution: disputed
  attribution_note: The plan is al-Khalil's, but much of the text is often credited to his pupil al-Layth ibn al-Muzaffar.
  genres:
    - dictionaries
  prominence: 4
  aliases:
    popular-name:
      - معجم العين
    english-gloss:
      - The Book of the Letter Ayn
  editions:
    - shamela: 1682
  ids:
    openiti: 0170KhalilFarahidi.Cayn
  sources:
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jumal-fi-al-nahw-al-khalil
  name:
    ar: الجمل في النحو
    en: al-Jumal fi al-Nahw
  attribution: disputed
  attribution_note: The attribution to al-Khalil is disputed.
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 6961
      editor: فخر الدين قباوة
      year: 1416/1995
  ids:
    openiti: 0170KhalilFarahidi.JumalFiNahw
  sources:
    - work: kahhala
      at: 4/112
      for:
        - author
  review:
    status: model-labelled
