- id: ramuz-al-ahadith
  name:
    ar: راموز الأحاديث
    en: Ramuz al-Ahadith
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: idah
      at: 1/546
      for:
        - name
        - author
    - work: hadiyya
      at: 1/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-mutun
  name:
    ar: جامع المتون
    en: Jami al-Mutun
    translit: Jāmiʻ al-mutūn
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/194
      for:
        - name
        - author
    - work: idah
      at: 1/357
      for:
        - name
        - author
    - work: kahhala
      at: 2/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawami-al-uqul
  name:
    ar: لوامع العقول
    en: Lawami al-Uqul
    translit: Lawāmiʻ al-ʻuqūl
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - ramuz-al-ahadith
  sources:
    - work: hadiyya
      at: 1/194
      for:
        - name
        - author
    - work: idah
      at: 2/415
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-usul-fi-al-awliya
  name:
    ar: جامع الأصول في الأولياء
    en: Jami al-Usul fi al-Awliya
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 2/178
      for:
        - name
        - author
    - work: hadiyya
      at: 1/194
      for:
        - author
      says:
        name: جامع الأصول
    - work: idah
      at: 1/351
      for:
        - author
      says:
        name: جامع الاصول
  review:
    status: model-labelled

- id: ruh-al-arifin-wa-rashad-al-talibin
  name:
    ar: روح العارفين ورشاد الطالبين
    en: Ruh al-Arifin wa-Rashad al-Talibin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 2/178
      for:
        - name
        - author
    - work: hadiyya
      at: 1/194
      for:
        - name
        - author
  review:
    status: model-labelled
