- id: al-islam-sual-wa-jawab
  name:
    ar: الإسلام سؤال وجواب
    en: al-Islam Su'al wa Jawab
  genres:
    - fatwas
  prominence: 3
  aliases:
    full-title:
      - موقع الإسلام سؤال وجواب
    popular-name:
      - IslamQA
    english-title:
      - Islam Question and Answer
  editions:
    - shamela: 26332
  review:
    status: model-labelled
