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
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 5
  relations:
    continuation-of:
      - tadhkirat-al-huffaz
  ids:
    openiti: 0871TaqiDinIbnFahd.LahzAlhaz
  sources:
    - work: kahhala
      at: 11/291
      for:
        - name
        - author
  review:
    status: model-labelled
