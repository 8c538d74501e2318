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
      publisher: مكتبة مصطفى البابي الحلبي
  ids:
    openiti: 0732IbnMuhammadShihabDinBaghdadi.IrshadSalik
  sources:
    - work: openiti
      at: 0732IbnMuhammadShihabDinBaghdadi.IrshadSalik
      for:
        - author
    - work: shamela
      at: "21516"
      for:
        - name
        - author
  review:
    status: model-labelled
