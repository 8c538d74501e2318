- id: irab-al-quran-al-mansub-li-al-zajjaj
  name:
    ar: إعراب القرآن المنسوب للزجاج
    en: I'rab al-Qur'an al-Mansub li-l-Zajjaj
  attributed_to:
    - al-zajjaj
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - إعراب القرآن
  editions:
    - shamela: 23585
      editor: إبراهيم الإبياري
      publisher: دار الكتاب المصري
      place: بيروت
      year: 1420
  review:
    status: model-labelled

- id: al-bayan-fi-shawahid-al-quran
  name:
    ar: البيان في شواهد القرآن
    en: al-Bayan fi Shawahid al-Qur'an
    translit: al-Bayān fī shawāhid al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/263
      for:
        - name
        - author
    - work: hadiyya
      at: 1/697
      for:
        - name
        - author
    - work: kahhala
      at: 7/75
      for:
        - name
        - author
    - work: tdv
      at: bakuli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kashf-fi-nukat-al-maani-wa-al-irab
  name:
    ar: الكشف في نكت المعاني والإعراب
    en: al-Kashf fi Nukat al-Ma'ani wa-l-I'rab
    translit: al-Kashf fī nukat al-maʻānī wa-al-iʻrāb
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - كشف المشكلات وإيضاح المعضلات
  sources:
    - work: kashf
      at: 2/1493
      for:
        - name
        - author
    - work: kahhala
      at: 7/75
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istidrak-ala-abi-ali
  name:
    ar: الاستدراك على أبي علي
    en: al-Istidrak ala Abi Ali
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/697
      for:
        - name
        - author
    - work: tdv
      at: bakuli
      for:
        - name
        - author
  review:
    status: model-labelled
