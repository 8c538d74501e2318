- id: husn-al-siyagha
  name:
    ar: حسن الصياغة في فنون البلاغة
    en: Husn al-Siyagha fi Funun al-Balagha
    translit: Ḥusn al-ṣiyāghah fī funūn al-balāghah
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/503
      for:
        - author
    - work: idah
      at: 1/405
      for:
        - name
        - author
    - work: kahhala
      at: 13/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-zarf
  name:
    ar: عنوان الظرف في علم الصرف
    en: Unwan al-Zarf fi Ilm al-Sarf
    translit: ʻUnwān al-ẓarf fī ʻilm al-ṣarf
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/503
      for:
        - name
        - author
    - work: idah
      at: 2/128
      for:
        - name
        - author
    - work: kahhala
      at: 13/128
      for:
        - name
        - author
  review:
    status: model-labelled
