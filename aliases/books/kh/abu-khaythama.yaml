- id: al-ilm-abu-khaythama
  name:
    ar: العلم
    en: al-Ilm
  genres:
    - hadith-collections
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 7777
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0234AbuKhaythamaNisai.Cilm
  sources:
    - work: kashf
      at: 2/1440
      for:
        - name
        - author
    - work: hadiyya
      at: 1/375
      for:
        - name
        - author
    - work: kahhala
      at: 4/186
      for:
        - name
        - author
  review:
    status: model-labelled
