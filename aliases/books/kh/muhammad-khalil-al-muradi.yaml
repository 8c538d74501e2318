- id: silk-al-durar
  name:
    ar: سلك الدرر في أعيان القرن الثاني عشر
    en: Silk al-Durar
    translit: Silk al-durar fī aʻyān al-qarn al-thānī ʻashar
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - سلك الدرر
  editions:
    - shamela: 9607
      publisher: دار البشائر الإسلامية
      year: 1408/1988
      volumes: 4
  ids:
    openiti: 1206Muradi.SilkDurar
  sources:
    - work: idah
      at: 2/23
      for:
        - name
        - author
    - work: hadiyya
      at: 2/349
      for:
        - name
        - author
    - work: kahhala
      at: 9/290
      for:
        - name
        - author
    - work: zirikli
      at: المرادي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: matmah-al-wajid
  name:
    ar: مطمح الواجد في ترجمة الوالد الماجد
    en: Matmah al-Wajid fi Tarjamat al-Walid al-Majid
    translit: Maṭmaḥ al-wājid fī tarjamat al-wālid al-mājid
  genres:
    - biography
  prominence: 2
  sources:
    - work: idah
      at: 2/501
      for:
        - author
      says:
        name: مطمح الواجد في ذكر الوالد الماجد
    - work: kahhala
      at: 9/290
      for:
        - name
        - author
    - work: zirikli
      at: المرادي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arf-al-basham
  name:
    ar: عرف البشام فيمن ولي فتوى دمشق الشام
    en: Arf al-Basham Fi-man Waliya Fatwa Dimashq al-Sham
    translit: ʻArf al-bashām fī-man waliya fatwá Dimashq al-Shām
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 9/290
      for:
        - name
        - author
    - work: zirikli
      at: المرادي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-akhlaf
  name:
    ar: إتحاف الأخلاف بأوصاف الأسلاف
    en: Ithaf al-Akhlaf bi-Awsaf al-Aslaf
    translit: Itḥāf al-akhlāf bi-awṣāf al-aslāf
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/349
      for:
        - author
    - work: idah
      at: 1/14
      for:
        - name
        - author
    - work: kahhala
      at: 9/290
      for:
        - name
        - author
  review:
    status: model-labelled
