- id: isaf-al-ayan
  name:
    ar: إسعاف الأعيان في أنساب أهل عمان
    en: Is'af al-A'yan
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 490
      editor: محمد سعيد الطنطاوي
      publisher: المكتب الإسلامي
      place: بيروت
  review:
    status: model-labelled

- id: irshad-al-anam-fi-al-adyan-wa-al-ahkam
  name:
    ar: إرشاد الأنام في الأديان والأحكام
    en: Irshad al-Anam fi al-Adyan wa-l-Ahkam
  genres:
    - ibadi-fiqh
  prominence: 1
  review:
    status: model-labelled
