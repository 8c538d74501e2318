- id: al-fawaid-al-shafiya
  name:
    ar: الفوائد الشافية على إعراب الكافية
    en: al-Fawa'id al-Shafiya ala I'rab al-Kafiya
    translit: al-Fawāʼid al-shāfiyah ʻalá iʻrāb al-Kāfiyah
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-kafiya-ibn-al-hajib
  sources:
    - work: hadiyya
      at: 1/326
      for:
        - name
        - author
    - work: idah
      at: 2/207
      for:
        - name
        - author
    - work: kahhala
      at: 3/311
      for:
        - name
        - author
    - work: tdv
      at: zeynizade-huseyin-efendi
      for:
        - name
        - author
    - work: fihrist
      at: work_10227
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hall-asrar-al-akhyar
  name:
    ar: حل أسرار الأخيار على إعراب إظهار الأسرار
    en: Hall Asrar al-Akhyar ala I'rab Izhar al-Asrar
    translit: Ḥall asrār al-akhyār ʻalá iʻrāb Iẓhār al-asrār
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - izhar-al-asrar
  sources:
    - work: hadiyya
      at: 1/326
      for:
        - author
      says:
        name: حل اسرار الأخيار في معرب الاظهار
    - work: kahhala
      at: 3/311
      for:
        - name
        - author
    - work: tdv
      at: zeynizade-huseyin-efendi
      for:
        - name
        - author
    - work: fihrist
      at: work_10228
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taliq-al-fawadil-ala-irab-al-awamil
  name:
    ar: تعليق الفواضل على إعراب العوامل
    en: Ta'liq al-Fawadil ala I'rab al-Awamil
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-awamil-al-birkawi
  sources:
    - work: kahhala
      at: 3/311
      for:
        - name
        - author
    - work: hadiyya
      at: 1/326
      for:
        - name
        - author
    - work: tdv
      at: zeynizade-huseyin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
