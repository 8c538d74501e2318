- id: al-muqaddima-fi-al-masala-al-sharqiyya
  name:
    ar: المقدمة في المسألة الشرقية
    en: al-Muqaddima fi al-Mas'ala al-Sharqiyya
    translit: al-Muqaddimah fī al-masʼalah al-sharqīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 4/174
      for:
        - name
        - author
    - work: tdv
      at: halidi-ruhi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asbab-al-inqilab-al-uthmani-wa-turkiya-al-fatat
  name:
    ar: أسباب الانقلاب العثماني وتركيا الفتاة
    en: Asbab al-Inqilab al-Uthmani wa-Turkiya al-Fatat
    translit: Asbāb al-inqilāb al-ʻUthmānī wa-Turkiyā al-fatāh
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 4/174
      for:
        - name
        - author
    - work: tdv
      at: halidi-ruhi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-ilm-al-adab-inda-al-ifranj-wa-l-arab
  name:
    ar: تاريخ علم الأدب عند الإفرنج والعرب
    en: Tarikh Ilm al-Adab inda al-Ifranj wa-l-Arab
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1331RuhiKhalidi.TarikhCilmAdab
  sources:
    - work: openiti
      at: 1331RuhiKhalidi.TarikhCilmAdab
      for:
        - name
        - author
  review:
    status: model-labelled
