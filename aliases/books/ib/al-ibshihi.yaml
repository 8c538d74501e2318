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
  translations:
    - language: fr
      title: "Al-Mostatraf: Recueil de morceaux choisis"
  editions:
    - shamela: 23802
  ids:
    openiti: 0850ShihabDinIbshihi.Mustatraf
  review:
    status: model-labelled
