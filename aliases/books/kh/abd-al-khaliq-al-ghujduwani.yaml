- id: risalah-i-sahibiyya-li-al-ghujduwani
  name:
    ar: رسالة صاحبية للغجدواني
    en: Risalah-i Sahibiyya li-l-Ghujduwani
    translit: Risālah-i Ṣāḥibīyah lil-Ghujduwānī
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: gucduvani-abdulhalik
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasaya-li-al-ghujduwani
  name:
    ar: الوصايا للغجدواني
    en: al-Wasaya li-l-Ghujduwani
    translit: al-Waṣāyā lil-Ghujduwānī
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: gucduvani-abdulhalik
      for:
        - name
        - author
  review:
    status: model-labelled
