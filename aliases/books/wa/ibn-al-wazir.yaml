- id: al-awasim-wa-al-qawasim
  name:
    ar: العواصم والقواصم في الذب عن سنة أبي القاسم
    en: al-Awasim wa-l-Qawasim
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - العواصم والقواصم
  editions:
    - shamela: 29677
      editor: شعيب الأرنؤوط
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1415/1994
      volumes: 9
  ids:
    openiti: 0840IbnWazirYamani.CawasimWaQawasim
  sources:
    - work: hadiyya
      at: 2/191
      for:
        - name
        - author
    - work: zirikli
      at: ابن الوزير
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithar-al-haqq
  name:
    ar: إيثار الحق على الخلق
    en: Ithar al-Haqq ala al-Khalq
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 5937
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1987 CE
  ids:
    openiti: 0840IbnWazirYamani.ItharHaqq
  sources:
    - work: idah
      at: 1/152
      for:
        - name
        - author
    - work: hadiyya
      at: 2/190
      for:
        - name
        - author
    - work: kahhala
      at: 8/210
      for:
        - name
        - author
    - work: zirikli
      at: ابن الوزير
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-basim
  name:
    ar: الروض الباسم في الذب عن سنة أبي القاسم
    en: al-Rawd al-Basim
  role: abridger
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 36427
      publisher: دار عالم الفوائد
      volumes: 2
  relations:
    abridgement-of:
      - al-awasim-wa-al-qawasim
  ids:
    openiti: 0840IbnWazirYamani.RawdBasim
  sources:
    - work: hadiyya
      at: 2/191
      for:
        - author
    - work: zirikli
      at: ابن الوزير
      for:
        - name
        - author
  review:
    status: model-labelled
