- id: al-duafa-al-uqayli
  name:
    ar: الضعفاء الكبير
    en: al-Du'afa al-Kabir
    translit: al-Ḍuʻafāʼ al-kabīr
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الضعفاء
  editions:
    - shamela: 13041
      editor: عبد المعطي أمين قلعجي
      publisher: المكتبة العلمية
      place: بيروت
      year: 1404/1984
      volumes: 4
  ids:
    openiti: 0322AbuJacfarCuqayli.DucafaKabir
  sources:
    - work: hadiyya
      at: 2/33
      for:
        - name
        - author
    - work: zirikli
      at: العقيلي
      for:
        - author
  review:
    status: model-labelled
