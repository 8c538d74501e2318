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
