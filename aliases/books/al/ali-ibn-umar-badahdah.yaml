- id: durus-al-shaykh-ali-ibn-umar-badahdah
  name:
    ar: دروس الشيخ علي بن عمر بادحدح
    en: Durus al-Shaykh Ali ibn Umar Badahdah
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7721
  review:
    status: model-labelled
