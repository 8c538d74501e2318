- id: jawami-al-irab-wa-hawami-al-adab
  name:
    ar: جوامع الإعراب وهوامع الآداب
    en: Jawami al-I'rab wa-Hawami al-Adab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 7/308
      for:
        - name
        - author
    - work: hadiyya
      at: 1/796
      for:
        - name
        - author
  review:
    status: model-labelled
