- id: abqariyyat-muhammad
  name:
    ar: عبقرية محمد
    en: Abqariyyat Muhammad
    translit: ʻAbqarīyat Muḥammad
  genres:
    - sira
  prominence: 3
  aliases:
    english-gloss:
      - The Genius of Muhammad
  ids:
    openiti: 1383CabbasMahmudCaqqad.CabqariyyatMuhammad
  review:
    status: model-labelled

- id: abqariyyat-umar
  name:
    ar: عبقرية عمر
    en: Abqariyyat Umar
    translit: ʻAbqarīyat ʻUmar
  genres:
    - biography
  prominence: 3
  aliases:
    english-gloss:
      - The Genius of Umar
  ids:
    openiti: 1383CabbasMahmudCaqqad.CabqariyyatCumar
  review:
    status: model-labelled

- id: abqariyyat-al-siddiq
  name:
    ar: عبقرية الصديق
    en: Abqariyyat al-Siddiq
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: abqariyyat-khalid
  name:
    ar: عبقرية خالد
    en: Abqariyyat Khalid
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: abqariyyat-al-imam-ali
  name:
    ar: عبقرية الإمام علي
    en: Abqariyyat al-Imam Ali
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
