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
