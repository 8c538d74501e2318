- id: al-mutamad-fi-usul-al-fiqh
  name:
    ar: المعتمد في أصول الفقه
    en: al-Mu'tamad fi Usul al-Fiqh
    translit: al-Muʻtamad fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - المعتمد
  editions:
    - shamela: 6319
      editor: خليل الميس
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1403
      volumes: 2
  ids:
    openiti: 0436IbnCaliBasri.MuctamadFiUsulFiqh
  sources:
    - work: hadiyya
      at: 2/69
      for:
        - author
    - work: kahhala
      at: 11/20
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghurar-al-adilla
  name:
    ar: غرر الأدلة
    en: Ghurar al-Adilla
    translit: Ghurar al-adillah
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1200
      for:
        - name
        - author
    - work: hadiyya
      at: 2/69
      for:
        - name
        - author
    - work: kahhala
      at: 11/20
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasaffuh-al-adilla
  name:
    ar: تصفح الأدلة
    en: Tasaffuh al-Adilla
    translit: Taṣaffuḥ al-adillah
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/69
      for:
        - name
        - author
    - work: kahhala
      at: 11/20
      for:
        - name
        - author
  review:
    status: model-labelled
