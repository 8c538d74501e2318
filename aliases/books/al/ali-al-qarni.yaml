- id: durus-al-shaykh-ali-al-qarni
  name:
    ar: دروس الشيخ علي القرني
    en: Durus al-Shaykh Ali al-Qarni
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7710
  review:
    status: model-labelled
