- id: tabyin-al-haqaiq
  name:
    ar: تبيين الحقائق شرح كنز الدقائق
    en: Tabyin al-Haqa'iq
    translit: Tabyīn al-ḥaqāʼiq sharḥ Kanz al-daqāʼiq
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - تبيين الحقائق
  editions:
    - shamela: 23023
      publisher: مطبعة بولاق
      place: بولاق
      year: 1314
      volumes: 6
  relations:
    commentary-on:
      - kanz-al-daqaiq
  ids:
    openiti: 0743FakhrDinZaylaci.TabyinHaqaiq
  sources:
    - work: hadiyya
      at: 1/655
      for:
        - name
        - author
  review:
    status: model-labelled

- id: barakat-al-kalam
  name:
    ar: بركة الكلام على أحاديث الأحكام
    en: Barakat al-Kalam ala Ahadith al-Ahkam
    translit: Barakat al-kalām ʻalá aḥādīth al-aḥkām
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/655
      for:
        - name
        - author
    - work: idah
      at: 1/177
      for:
        - name
        - author
    - work: kahhala
      at: 6/263
      for:
        - name
        - author
  review:
    status: model-labelled
