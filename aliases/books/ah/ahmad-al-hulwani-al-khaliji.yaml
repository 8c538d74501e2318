- id: al-bushra-bi-akhbar-al-isra-wa-al-miraj-al-asra
  name:
    ar: البشرى بأخبار الإسراء والمعراج الأسرى
    en: al-Bushra bi-Akhbar al-Isra wa-l-Mi'raj al-Asra
    translit: al-Bushrá bi-akhbār al-isrāʼ wa-al-miʻrāj al-asrá
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/192
      for:
        - name
        - author
    - work: idah
      at: 1/184
      for:
        - name
        - author
    - work: kahhala
      at: 1/146
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishara-al-asafiyya-fima-la-yastahil
  name:
    ar: الإشارة الآصفية فيما لا يستحيل بالانعكاس في صورته الرسمية
    en: al-Ishara al-Asafiyya fima La Yastahil bi-l-In'ikas fi Suratihi al-Rasmiyya
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 1/146
      for:
        - name
        - author
    - work: hadiyya
      at: 1/192
      for:
        - author
    - work: idah
      at: 1/84
      for:
        - name
        - author
  review:
    status: model-labelled

- id: halawat-al-ruzz-fi-hall-al-lughz
  name:
    ar: حلاوة الرز في حل اللغز
    en: Halawat al-Ruzz fi Hall al-Lughz
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/192
      for:
        - name
        - author
    - work: idah
      at: 1/415
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-naghim-min-al-sadih-wa-l-baghim
  name:
    ar: الناغم من الصادح والباغم
    en: al-Naghim min al-Sadih wa-l-Baghim
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 1/146
      for:
        - author
      says:
        name: الناغم في الصادح والباغم
    - work: idah
      at: 2/616
      for:
        - name
        - author
  review:
    status: model-labelled
