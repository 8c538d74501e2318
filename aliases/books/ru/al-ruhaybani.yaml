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
  relations:
    commentary-on:
      - ghayat-al-muntaha
  ids:
    openiti: 1243IbnSacdRahyabaniSuyuti.MatalibUliNuha
  review:
    status: model-labelled
