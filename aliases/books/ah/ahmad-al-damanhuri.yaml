- id: tariq-al-ihtida
  name:
    ar: طريق الاهتداء بأحكام الإمامة والاقتداء
    en: Tariq al-Ihtida bi-Ahkam al-Imama wa-l-Iqtida
    translit: Ṭarīq al-ihtidāʼ bi-aḥkām al-imāmah wa-al-iqtidāʼ
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/84
      for:
        - name
        - author
    - work: kahhala
      at: 1/303
      for:
        - name
        - author
    - work: tdv
      at: demenhuri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-kalam-ala-waqf-hamza-wa-hisham
  name:
    ar: خلاصة الكلام على وقف حمزة وهشام
    en: Khulasat al-Kalam ala Waqf Hamza wa-Hisham
    translit: Khulāṣat al-kalām ʻalá waqf Ḥamzah wa-Hishām
  genres:
    - recitation
  prominence: 2
  sources:
    - work: idah
      at: 1/437
      for:
        - name
        - author
    - work: kahhala
      at: 1/303
      for:
        - name
        - author
    - work: tdv
      at: demenhuri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-zaman-bi-sirr-qalb-al-quran
  name:
    ar: شفاء الظمآن بسر قلب القرآن
    en: Shifa al-Zam'an bi-Sirr Qalb al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: idah
      at: 2/50
      for:
        - name
        - author
    - work: tdv
      at: demenhuri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-mushkilat-min-matn-al-istiarat
  name:
    ar: إيضاح المشكلات من متن الاستعارات
    en: Idah al-Mushkilat min Matn al-Isti'arat
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 1/303
      for:
        - name
        - author
    - work: idah
      at: 1/157
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-mahir-ila-kanz-al-jawahir
  name:
    ar: إرشاد الماهر إلى كنز الجواهر
    en: Irshad al-Mahir ila Kanz al-Jawahir
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/303
      for:
        - name
        - author
    - work: idah
      at: 1/62
      for:
        - name
        - author
  review:
    status: model-labelled
