- id: al-mustatraf
  name:
    ar: المستطرف في كل فن مستظرف
    en: al-Mustatraf
    translit: al-Mustaṭraf fī kull fann mustaẓraf
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - المستطرف
  editions:
    - shamela: 23802
  ids:
    openiti: 0850ShihabDinIbshihi.Mustatraf
  review:
    status: model-labelled
