- id: sirat-umar-ibn-abd-al-aziz-ibn-abd-al-hakam
  name:
    ar: سيرة عمر بن عبد العزيز
    en: Sirat Umar ibn Abd al-Aziz
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6656
      editor: أحمد عبيد
      publisher: عالم الكتب
  ids:
    openiti: 0214IbnCabdHakamMisri.SiratCumarIbnCabdCaziz
  review:
    status: model-labelled

- id: al-mukhtasar-al-saghir-ibn-abd-al-hakam
  name:
    ar: المختصر الصغير
    en: al-Mukhtasar al-Saghir
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 1206
  review:
    status: model-labelled
