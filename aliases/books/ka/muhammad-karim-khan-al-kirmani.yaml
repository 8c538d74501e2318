- id: irshad-al-awamm
  name:
    ar: إرشاد العوام
    en: Irshad al-Awamm
    translit: Irshād al-ʻawāmm
  language: fa
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/380
      for:
        - name
        - author
    - work: idah
      at: 1/61
      for:
        - name
        - author
    - work: kahhala
      at: 11/162
      for:
        - name
        - author
    - work: fihrist
      at: work_2996
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: fasl-al-khitab-li-muhammad-karim-khan-al-kirmani
  name:
    ar: فصل الخطاب لمحمد كريم خان الكرماني
    en: Fasl al-Khitab li-Muhammad Karim Khan al-Kirmani
    translit: Faṣl al-khiṭāb li-Muḥammad Karīm Khān al-Kirmānī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/380
      for:
        - name
        - author
    - work: idah
      at: 2/190
      for:
        - name
        - author
    - work: kahhala
      at: 11/162
      for:
        - name
        - author
  review:
    status: model-labelled
