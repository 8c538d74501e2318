- id: zubdat-al-fikar-fi-ziyarat-sayyid-al-bashar
  name:
    ar: زبدة الفكر في زيارة سيد البشر
    en: Zubdat al-Fikar fi Ziyarat Sayyid al-Bashar
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 7/241
      for:
        - name
        - author
    - work: hadiyya
      at: 1/760
      for:
        - name
        - author
    - work: idah
      at: 1/612
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiqat-al-fuqaha
  name:
    ar: حديقة الفقهاء
    en: Hadiqat al-Fuqaha
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 7/241
      for:
        - name
        - author
    - work: hadiyya
      at: 1/760
      for:
        - name
        - author
  review:
    status: model-labelled
