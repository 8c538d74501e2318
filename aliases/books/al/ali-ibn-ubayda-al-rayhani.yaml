- id: al-masun-li-ali-ibn-ubayda-al-rayhani
  name:
    ar: المصون لعلي بن عبيدة الريحاني
    en: al-Masun li-Ali ibn Ubayda al-Rayhani
    translit: al-Maṣūn li-ʻAlī ibn ʻUbaydah al-Rayḥānī
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/669
      for:
        - name
        - author
    - work: tdv
      at: reyhani-ali-b-ubeyde
      for:
        - name
        - author
  review:
    status: model-labelled

- id: imtihan-al-dahr
  name:
    ar: امتحان الدهر
    en: Imtihan al-Dahr
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/668
      for:
        - name
        - author
    - work: idah
      at: 2/272
      for:
        - name
        - author
  review:
    status: model-labelled
