- id: al-tadhyil-ala-kutub-al-jarh-wa-al-tadil
  name:
    ar: التذييل على كتب الجرح والتعديل
    en: al-Tadhyil ala Kutub al-Jarh wa-l-Ta'dil
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 96963
      publisher: مكتبة المثنى الإسلامية
      year: 1425/2004
  review:
    status: model-labelled
