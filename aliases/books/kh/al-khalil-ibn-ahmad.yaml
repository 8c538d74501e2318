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

- id: al-naqt-wa-al-shakl
  name:
    ar: النقط والشكل
    en: al-Naqt wa-l-Shakl
    translit: al-Naqṭ wa-al-shakl
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1467
      for:
        - name
        - author
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
    - work: kahhala
      at: 4/112
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-iqa-li-al-farahidi
  name:
    ar: كتاب الإيقاع للفراهيدي
    en: Kitab al-Iqa li-l-Farahidi
    translit: Kitāb al-Īqāʻ lil-Farāhīdī
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
    - work: idah
      at: 2/277
      for:
        - name
        - author
    - work: kahhala
      at: 4/112
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-arud-li-al-farahidi
  name:
    ar: كتاب العروض للفراهيدي
    en: Kitab al-Arud li-l-Farahidi
    translit: Kitāb al-ʻArūḍ lil-Farāhīdī
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kashf
      at: 2/1438
      for:
        - name
        - author
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-nagham-li-al-farahidi
  name:
    ar: كتاب النغم للفراهيدي
    en: Kitab al-Nagham li-l-Farahidi
    translit: Kitāb al-Nagham lil-Farāhīdī
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1467
      for:
        - name
        - author
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fait-al-ayn
  name:
    ar: فائت العين
    en: Fa'it al-Ayn
  genres:
    - dictionaries
  prominence: 1
  relations:
    continuation-of:
      - kitab-al-ayn
  sources:
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
    - work: idah
      at: 2/154
      for:
        - name
        - author
  review:
    status: model-labelled
