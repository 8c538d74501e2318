- id: mawahib-al-rahman-fi-manaqib-al-imam-abi-hanifa-al-numan
  name:
    ar: مواهب الرحمن في مناقب الإمام أبي حنيفة النعمان
    en: Mawahib al-Rahman fi Manaqib al-Imam Abi Hanifa al-Nu'man
    translit: Mawāhib al-Raḥmān fī manāqib al-Imām Abī Ḥanīfah al-Nuʻmān
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/223
      for:
        - name
        - author
    - work: tdv
      at: manastirli-ismail-hakki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawaid-al-inam
  name:
    ar: موائد الإنعام في عقائد الإسلام
    en: Mawa'id al-In'am fi Aqa'id al-Islam
    translit: Mawāʼid al-inʻām fī ʻaqāʼid al-Islām
  language: ota
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/223
      for:
        - name
        - author
    - work: tdv
      at: manastirli-ismail-hakki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasail-al-falah-fi-masail-al-nikah
  name:
    ar: وسائل الفلاح في مسائل النكاح
    en: Wasa'il al-Falah fi Masa'il al-Nikah
  language: ota
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/223
      for:
        - name
        - author
    - work: tdv
      at: manastirli-ismail-hakki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-shahr-al-siyam
  name:
    ar: أحكام شهر الصيام
    en: Ahkam Shahr al-Siyam
  language: ota
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/223
      for:
        - name
        - author
        - language
    - work: tdv
      at: manastirli-ismail-hakki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-kalam-fi-barahin-aqaid-al-islam
  name:
    ar: تلخيص الكلام في براهين عقائد الإسلام
    en: Talkhis al-Kalam fi Barahin Aqa'id al-Islam
  language: ota
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 2/266
      for:
        - name
        - author
    - work: hadiyya
      at: 1/223
      for:
        - name
        - author
    - work: tdv
      at: manastirli-ismail-hakki
      for:
        - name
        - author
  review:
    status: model-labelled
