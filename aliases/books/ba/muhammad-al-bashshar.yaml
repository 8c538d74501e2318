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
      editor: توفيق بن إبراهيم ضمرة
      publisher: دار عمار
      year: 1441/2020
  sources:
    - work: shamela
      at: "631"
      for:
        - name
        - author
  review:
    status: model-labelled
