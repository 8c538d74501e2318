- id: al-murshid-al-muin
  name:
    ar: المرشد المعين على الضروري من علوم الدين
    en: al-Murshid al-Mu'in
    translit: al-Murshid al-muʻīn ʻalá al-ḍarūrī min ʻulūm al-dīn
  genres:
    - maliki-fiqh
    - creed
  prominence: 3
  aliases:
    short-title:
      - المرشد المعين
    popular-name:
      - متن ابن عاشر
      - نظم ابن عاشر
    english-title:
      - The Guiding Helper
  note: "Shamela has no separate copy, but has a commentary on it: al-Durr al-Thamin wa al-Mawrid al-Ma'in."
  sources:
    - work: idah
      at: 2/467
      for:
        - name
        - author
    - work: hadiyya
      at: 1/636
      for:
        - name
        - author
    - work: kahhala
      at: 6/205
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-mannan-al-marwi
  name:
    ar: فتح المنان المروي بمورد الظمآن
    en: Fath al-Mannan al-Marwi bi-Mawrid al-Zam'an
    translit: Fatḥ al-Mannān al-marwī bi-Mawrid al-ẓamʼān
  genres:
    - quranic-sciences
  prominence: 2
  relations:
    commentary-on:
      - mawrid-al-zaman-al-kharraz
  sources:
    - work: hadiyya
      at: 1/636
      for:
        - name
        - author
    - work: kahhala
      at: 6/205
      for:
        - name
        - author
    - work: tdv
      at: ibn-asir-el-fasi
      for:
        - name
        - author
  review:
    status: model-labelled
