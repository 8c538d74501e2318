- id: al-mahajja-al-bayda-wa-al-hujja-al-gharra
  name:
    ar: المحجة البيضاء والحجة الغراء
    en: al-Mahajja al-Bayda wa-l-Hujja al-Gharra
    translit: al-Maḥajjah al-bayḍāʼ wa-al-ḥujjah al-gharrāʼ
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/288
      for:
        - name
        - author
    - work: idah
      at: 2/442
      for:
        - name
        - author
    - work: kahhala
      at: 3/212
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muqni-al-tullab
  name:
    ar: مقنع الطلاب فيما يتعلق بكلام الأعراب
    en: Muqni al-Tullab fima Yata'allaq bi-Kalam al-A'rab
    translit: Muqniʻ al-ṭullāb fīmā yataʻallaq bi-kalām al-Aʻrāb
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/288
      for:
        - author
    - work: idah
      at: 2/548
      for:
        - name
        - author
    - work: kahhala
      at: 3/212
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-umda-al-jaliyya-fi-al-usul-al-fiqhiyya
  name:
    ar: العمدة الجلية في الأصول الفقهية
    en: al-Umda al-Jaliyya fi al-Usul al-Fiqhiyya
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/212
      for:
        - name
        - author
    - work: hadiyya
      at: 1/288
      for:
        - name
        - author
  review:
    status: model-labelled
