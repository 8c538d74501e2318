- id: irshad-al-salik-ibn-askar
  name:
    ar: إرشاد السالك إلى أشرف المسالك
    en: Irshad al-Salik
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - إرشاد السالك
  editions:
    - shamela: 21516
  ids:
    openiti: 0732IbnMuhammadShihabDinBaghdadi.IrshadSalik
  review:
    status: model-labelled
