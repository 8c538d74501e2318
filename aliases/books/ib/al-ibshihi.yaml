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
  sources:
    - work: hadiyya
      at: 2/196
      for:
        - name
        - author
    - work: kahhala
      at: 9/22
      for:
        - name
        - author
    - work: fihrist
      at: work_256
      for:
        - author
  review:
    status: model-labelled

- id: atwaq-al-azhar-ala-sudur-al-anhar
  name:
    ar: أطواق الأزهار على صدور الأنهار
    en: Atwaq al-Azhar ala Sudur al-Anhar
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 9/22
      for:
        - author
  review:
    status: model-labelled
