- id: matali-al-saada-al-abadiyya
  name:
    ar: مطالع السعادة الأبدية في وضع الأوفاق والخواص الحرفية والعددية
    en: Matali al-Sa'ada al-Abadiyya fi Wad al-Awfaq wa-l-Khawass al-Harfiyya wa-l-Adadiyya
    translit: Maṭāliʻ al-saʻādah al-abadīyah fī waḍʻ al-awfāq wa-al-khawāṣṣ al-ḥarfīyah wa-al-ʻadadīyah
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/757
      for:
        - name
        - author
    - work: idah
      at: 2/497
      for:
        - name
        - author
    - work: kahhala
      at: 7/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ijabat-tullab-al-huda
  name:
    ar: إجابة طلاب الهدى في شرح مجيب الندا
    en: Ijabat Tullab al-Huda fi Sharh Mujib al-Nida
    translit: Ijābat ṭullāb al-hudá fī sharḥ Mujīb al-nidā
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - mujib-al-nida
  sources:
    - work: hadiyya
      at: 1/757
      for:
        - name
        - author
    - work: kahhala
      at: 7/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-hairin
  name:
    ar: إرشاد الحائرين بشرح بهجة السامعين والناظرين
    en: Irshad al-Ha'irin bi-Sharh Bahjat al-Sami'in wa-l-Nazirin
  genres:
    - sira
  prominence: 1
  relations:
    commentary-on:
      - bahjat-al-samiin-wa-l-nazirin
  sources:
    - work: hadiyya
      at: 1/757
      for:
        - author
    - work: idah
      at: 1/59
      for:
        - name
        - author
  review:
    status: model-labelled
