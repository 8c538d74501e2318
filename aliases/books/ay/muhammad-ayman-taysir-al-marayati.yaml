- id: al-sirat-fi-ray-al-kayyali
  name:
    ar: الصراط في رأي الكيالي والصراط في المنظور القرآني والنبوي
    en: al-Sirat fi Ra'y al-Kayyali
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 151182
  review:
    status: model-labelled
