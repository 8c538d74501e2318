- id: al-sirajiyya
  name:
    ar: السراجية في الفرائض
    en: al-Sirajiyya
  genres:
    - inheritance
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - السراجية
    popular-name:
      - الفرائض السراجية
      - السراجي في الميراث
      - السراجي
  review:
    status: model-labelled
