- id: al-tabsira-fi-ilm-al-haya
  name:
    ar: التبصرة في علم الهيئة
    en: al-Tabsira fi Ilm al-Hay'a
    translit: al-Tabṣirah fī ʻilm al-hayʼah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: haraki
      for:
        - name
        - author
    - work: fihrist
      at: work_3489
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-marw-li-abd-al-jabbar-al-kharaqi
  name:
    ar: تاريخ مرو لعبد الجبار الخرقي
    en: Tarikh Marw li-Abd al-Jabbar al-Kharaqi
    translit: Tārīkh Marw li-ʻAbd al-Jabbār al-Kharaqī
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/499
      for:
        - name
        - author
    - work: kahhala
      at: 5/80
      for:
        - name
        - author
    - work: tdv
      at: haraki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-al-idrak
  name:
    ar: منتهى الإدراك
    en: Muntaha al-Idrak
    translit: Muntahá al-idrāk
  genres:
    - exact-sciences
  prominence: 1
  aliases:
    full-title:
      - منتهى الإدراك في تقاسيم الأفلاك
  ids:
    openiti: 0533Kharaqi.MuntahaIdrak
  sources:
    - work: openiti
      at: 0533Kharaqi.MuntahaIdrak
      for:
        - name
        - author
  review:
    status: model-labelled
