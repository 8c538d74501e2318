- id: al-mathal-al-sair
  name:
    ar: المثل السائر في أدب الكاتب والشاعر
    en: al-Mathal al-Sa'ir
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - المثل السائر
  editions:
    - shamela: 10551
      editor: أحمد الحوفي وبدوي طبانة
      canonical: true
      reason: The edition of al-Hufi and Tabana, the one usually cited.
    - shamela: 23794
      editor: محمد محيي الدين عبد الحميد
  review:
    status: model-labelled
