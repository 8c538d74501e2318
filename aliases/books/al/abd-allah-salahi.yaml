- id: mirat-al-alam-wa-mishkat-al-ahlam
  name:
    ar: مرآة الأعلام ومشكاة الأحلام
    en: Mir'at al-A'lam wa-Mishkat al-Ahlam
    translit: Mirʼāt al-aʻlām wa-mishkāt al-aḥlām
  language: ota
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/486
      for:
        - name
        - author
        - language
    - work: idah
      at: 2/457
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: miftah-al-wujud-al-ashhar
  name:
    ar: مفتاح الوجود الأشهر في توجيه كلام الشيخ الأكبر
    en: Miftah al-Wujud al-Ashhar fi Tawjih Kalam al-Shaykh al-Akbar
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/74
      for:
        - name
        - author
    - work: hadiyya
      at: 1/486
      for:
        - name
        - author
    - work: idah
      at: 2/528
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-al-hasanayn-al-ahsanayn
  name:
    ar: حلية الحسنين الأحسنين
    en: Hilyat al-Hasanayn al-Ahsanayn
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/485
      for:
        - name
        - author
        - language
    - work: tdv
      at: salahi-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawali-manafi-al-ulum-min-matali-mawaqi-al-nujum
  name:
    ar: طوالع منافع العلوم من مطالع مواقع النجوم
    en: Tawali Manafi al-Ulum min Matali Mawaqi al-Nujum
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - mawaqi-al-nujum
  sources:
    - work: kahhala
      at: 6/74
      for:
        - name
        - author
    - work: hadiyya
      at: 1/486
      for:
        - name
        - author
  review:
    status: model-labelled
