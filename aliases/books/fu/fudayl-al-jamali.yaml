- id: ianat-al-farid
  name:
    ar: إعانة الفارض في تصحيح واقعات الفرائض
    en: I'anat al-Farid fi Tashih Waqi'at al-Fara'id
    translit: Iʻānat al-fāriḍ fī taṣḥīḥ wāqiʻāt al-farāʼiḍ
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 1/118
      for:
        - name
        - author
    - work: hadiyya
      at: 1/822
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awn-al-raid
  name:
    ar: عون الرائض في علم الفرائض
    en: Awn al-Ra'id fi Ilm al-Fara'id
    translit: ʻAwn al-rāʼiḍ fī ʻilm al-farāʼiḍ
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1180
      for:
        - author
      says:
        name: عون الرائض في فن الفرائض
    - work: hadiyya
      at: 1/822
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwi-al-usul
  name:
    ar: تنويع الأصول
    en: Tanwi al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/77
      for:
        - name
        - author
    - work: hadiyya
      at: 1/822
      for:
        - author
    - work: kashf
      at: 1/503
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wafiya-fi-mukhtasar-al-kafiya
  name:
    ar: الوافية في مختصر الكافية
    en: al-Wafiya fi Mukhtasar al-Kafiya
  genres:
    - grammar
  prominence: 1
  relations:
    abridgement-of:
      - al-kafiya-ibn-al-hajib
  sources:
    - work: kahhala
      at: 8/77
      for:
        - name
        - author
    - work: hadiyya
      at: 1/822
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-damanat-fudayl-al-jamali
  name:
    ar: الضمانات لفضيل الجمالي
    en: al-Damanat li-Fudayl al-Jamali
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/77
      for:
        - name
        - author
    - work: hadiyya
      at: 1/822
      for:
        - name
        - author
  review:
    status: model-labelled
