- id: al-lulu-fi-al-adab
  name:
    ar: اللؤلؤ في الأدب
    en: al-Lu'lu fi al-Adab
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 36077
  review:
    status: model-labelled

- id: fuhul-al-balagha
  name:
    ar: فحول البلاغة
    en: Fuhul al-Balagha
    translit: Fuḥūl al-balāghah
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1350MuhammadTawfiqBakri.FuhulBalagha
  sources:
    - work: kahhala
      at: 9/141
      for:
        - name
        - author
    - work: tdv
      at: bekri-muhammed-tevfik
      for:
        - name
        - author
    - work: openiti
      at: 1350MuhammadTawfiqBakri.FuhulBalagha
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arajiz-al-arab
  name:
    ar: أراجيز العرب
    en: Arajiz al-Arab
    translit: Arājīz al-ʻArab
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 9/141
      for:
        - name
        - author
    - work: tdv
      at: bekri-muhammed-tevfik
      for:
        - name
        - author
  review:
    status: model-labelled
