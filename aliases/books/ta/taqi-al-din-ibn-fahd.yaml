- id: lahz-al-alhaz
  name:
    ar: لحظ الألحاظ بذيل طبقات الحفاظ
    en: Lahz al-Alhaz
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - لحظ الألحاظ
  editions:
    - shamela: 7313
  relations:
    continuation-of:
      - tadhkirat-al-huffaz
  ids:
    openiti: 0871TaqiDinIbnFahd.LahzAlhaz
  review:
    status: model-labelled
