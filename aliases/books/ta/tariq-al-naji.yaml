- id: al-tadhyil-ala-kutub-al-jarh-wa-al-tadil
  name:
    ar: التذييل على كتب الجرح والتعديل
    en: al-Tadhyil ala Kutub al-Jarh wa-l-Ta'dil
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 96963
  review:
    status: model-labelled
