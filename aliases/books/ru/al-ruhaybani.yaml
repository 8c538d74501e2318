- id: matalib-uli-al-nuha
  name:
    ar: مطالب أولي النهى في شرح غاية المنتهى
    en: Matalib Uli al-Nuha
    translit: Maṭālib ulī al-nuhá fī sharḥ Ghāyat al-muntahá
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - مطالب أولي النهى
  editions:
    - shamela: 21677
      publisher: المكتب الإسلامي
      year: 1415/1994
      volumes: 6
  relations:
    commentary-on:
      - ghayat-al-muntaha
  ids:
    openiti: 1243IbnSacdRahyabaniSuyuti.MatalibUliNuha
  sources:
    - work: kahhala
      at: 12/254
      for:
        - name
        - author
  review:
    status: model-labelled
