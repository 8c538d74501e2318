- id: ithaf-ahl-al-kiyasa-fi-ilm-al-firasa
  name:
    ar: إتحاف أهل الكياسة في علم الفراسة
    en: Ithaf Ahl al-Kiyasa fi Ilm al-Firasa
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/312
      for:
        - name
        - author
    - work: hadiyya
      at: 2/282
      for:
        - name
        - author
    - work: idah
      at: 1/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haqq-al-wajib-al-natiq
  name:
    ar: الحق الواجب الناطق بأن المخلوق ليس عين الخالق
    en: al-Haqq al-Wajib al-Natiq bi-Anna al-Makhluq Laysa Ayn al-Khaliq
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 8/312
      for:
        - name
        - author
    - work: hadiyya
      at: 2/282
      for:
        - name
        - author
    - work: idah
      at: 1/410
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashil-al-sabil-ila-kashf-al-iltibas-amma-dara-min-al-ahadith-bayna-al-nas
  name:
    ar: تسهيل السبيل إلى كشف الالتباس عما دار من الأحاديث بين الناس
    en: Tashil al-Sabil ila Kashf al-Iltibas amma Dara min al-Ahadith bayna al-Nas
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: kahhala
      at: 8/312
      for:
        - name
        - author
    - work: hadiyya
      at: 2/282
      for:
        - name
        - author
  review:
    status: model-labelled
