- id: salat-al-athar
  name:
    ar: صلاة الأثر
    en: Salat al-Athar
    translit: Ṣalāt al-athar
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/508
      for:
        - name
        - author
    - work: kahhala
      at: 13/149
      for:
        - name
        - author
  review:
    status: model-labelled
