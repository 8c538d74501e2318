- id: minhaj-al-isaba-fi-awda-al-kitaba
  name:
    ar: منهاج الإصابة في أوضاع الكتابة
    en: Minhaj al-Isaba fi Awda al-Kitaba
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/177
      for:
        - name
        - author
    - work: idah
      at: 2/585
      for:
        - name
        - author
  review:
    status: model-labelled
