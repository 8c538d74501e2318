- id: jami-al-aqwal
  name:
    ar: جامع الأقوال في صيغ الأفعال
    en: Jami al-Aqwal fi Siyagh al-Af'al
    translit: Jāmiʻ al-aqwāl fī ṣiyagh al-afʻāl
  genres:
    - grammar
  prominence: 1
  sources:
    - work: idah
      at: 1/351
      for:
        - name
        - author
    - work: kahhala
      at: 2/118
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-farid
  name:
    ar: عمدة الفارض في علم الفرائض
    en: Umdat al-Farid fi Ilm al-Fara'id
    translit: ʻUmdat al-fāriḍ fī ʻilm al-farāʼiḍ
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: idah
      at: 2/123
      for:
        - name
        - author
    - work: kahhala
      at: 2/118
      for:
        - name
        - author
  review:
    status: model-labelled
