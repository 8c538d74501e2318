- id: rijal-al-najashi
  name:
    ar: رجال النجاشي
    en: Rijal al-Najashi
    translit: Rijāl al-Najāshī
  genres:
    - biography
    - bibliography
  prominence: 3
  aliases:
    full-title:
      - فهرست أسماء مصنفي الشيعة
  ids:
    openiti: 0450Najashi.Rijal
  sources:
    - work: hadiyya
      at: 1/78
      for:
        - author
    - work: kahhala
      at: 1/317
      for:
        - author
  review:
    status: model-labelled

- id: al-kufa-wa-ma-fiha-min-al-athar-wa-l-fadail
  name:
    ar: الكوفة وما فيها من الآثار والفضائل
    en: al-Kufa wa-Ma fiha min al-Athar wa-l-Fada'il
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 1/317
      for:
        - name
        - author
    - work: tdv
      at: necasi-ahmed-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled
