- id: uqud-al-iqyan
  name:
    ar: عقود العقيان في الناسخ والمنسوخ من القرآن
    en: Uqud al-Iqyan fi al-Nasikh wa-l-Mansukh min al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/37
      for:
        - name
        - author
    - work: hadiyya
      at: 2/147
      for:
        - name
        - author
    - work: idah
      at: 2/114
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minhaj-al-jali-fi-fiqh-zayd-ibn-ali
  name:
    ar: المنهاج الجلي في فقه زيد بن علي
    en: al-Minhaj al-Jali fi Fiqh Zayd ibn Ali
  genres:
    - zaydi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 12/37
      for:
        - name
        - author
    - work: hadiyya
      at: 2/147
      for:
        - author
    - work: idah
      at: 2/586
      for:
        - name
        - author
  review:
    status: model-labelled
