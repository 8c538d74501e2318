- id: ajaib-al-athar
  name:
    ar: عجائب الآثار في التراجم والأخبار
    en: Aja'ib al-Athar
    translit: ʻAjāʼib al-āthār fī al-tarājim wa-al-akhbār
  genres:
    - history
    - biography
  prominence: 4
  aliases:
    short-title:
      - عجائب الآثار
    popular-name:
      - تاريخ الجبرتي
    english-title:
      - Abd al-Rahman al-Jabarti's History of Egypt
    english-gloss:
      - The Marvelous Compositions of Biographies and Events
      - The Marvelous Chronicles
  translations:
    - language: fr
      title: Merveilles biographiques et historiques
    - language: de
      title: Bonaparte in Ägypten
  editions:
    - shamela: 11998
      publisher: دار الجيل
      place: بيروت
      volumes: 3
    - publisher: مطبعة بولاق
      place: بولاق
      year: 1297
      volumes: 4
  ids:
    openiti: 1237Jabarti.CajaibAthar
  sources:
    - work: hadiyya
      at: 1/556
      for:
        - name
        - author
    - work: kahhala
      at: 5/133
      for:
        - name
        - author
    - work: fihrist
      at: work_1331
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mazhar-al-taqdis
  name:
    ar: مظهر التقديس بذهاب دولة الفرنسيس
    en: Mazhar al-Taqdis bi-Dhahab Dawlat al-Faransis
    translit: Maẓhar al-taqdīs bi-dhahāb dawlat al-Faransīs
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - مظهر التقديس بزوال دولة الفرنسيس
  sources:
    - work: hadiyya
      at: 1/556
      for:
        - name
        - author
    - work: kahhala
      at: 5/133
      for:
        - name
        - author
    - work: fihrist
      at: work_2597
      for:
        - name
        - author
  review:
    status: model-labelled
