- id: durus-abd-allah-hammad-al-rassi
  name:
    ar: دروس الشيخ عبد الله حماد الرسي
    en: Durus Abd Allah Hammad al-Rassi
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37003
  review:
    status: model-labelled
