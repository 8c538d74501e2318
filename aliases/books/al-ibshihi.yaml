- id: al-mustatraf
  name:
    ar: المستطرف في كل فن مستظرف
    en: al-Mustatraf
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - المستطرف
  editions:
    - shamela: 23802
  review:
    status: model-labelled
