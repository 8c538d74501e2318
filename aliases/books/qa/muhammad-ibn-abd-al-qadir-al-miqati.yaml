- id: husn-al-siyagha-li-jawhar-al-balagha
  name:
    ar: حسن الصياغة لجوهر البلاغة
    en: Husn al-Siyagha li-Jawhar al-Balagha
    translit: Ḥusn al-ṣiyāghah li-jawhar al-balāghah
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 10/184
      for:
        - name
        - author
  review:
    status: model-labelled
