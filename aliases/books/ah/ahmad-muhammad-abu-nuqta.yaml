- id: manhaj-al-kirmani-fi-kitabihi-al-kawakib-al-darari
  name:
    ar: منهج الكرماني في كتابه الكواكب الدراري في شرح صحيح البخاري
    en: Manhaj al-Kirmani fi Kitabihi al-Kawakib al-Darari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 1295
      publisher: دار المقتبس
      year: 1442
  relations:
    study-of:
      - al-kawakib-al-darari
  review:
    status: model-labelled
