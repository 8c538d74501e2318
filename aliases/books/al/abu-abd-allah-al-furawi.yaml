- id: al-arbaun-li-al-furawi
  name:
    ar: الأربعون للفراوي
    en: al-Arba'un li-l-Furawi
    translit: al-Arbaʻūn lil-Furāwī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0530FurawiSacidi.Arbacun
  sources:
    - work: openiti
      at: 0530FurawiSacidi.Arbacun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sudasiyyat-li-al-furawi
  name:
    ar: السداسيات للفراوي
    en: al-Sudasiyyat li-l-Furawi
    translit: al-Sudāsīyāt lil-Furāwī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0530FurawiSacidi.Sudasiyyat
  sources:
    - work: openiti
      at: 0530FurawiSacidi.Sudasiyyat
      for:
        - name
        - author
  review:
    status: model-labelled
