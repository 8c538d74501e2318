- id: ashal-al-masalik
  name:
    ar: أسهل المسالك في مذهب الإمام مالك
    en: Ashal al-Masalik
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - أسهل المسالك
  editions:
    - shamela: 631
  review:
    status: model-labelled
