- id: al-masalik-wa-al-mamalik-ibn-khurradadhbih
  name:
    ar: المسالك والممالك
    en: al-Masalik wa-l-Mamalik
    translit: al-Masālik wa-al-mamālik
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Roads and Kingdoms
      - The Book of Routes and Realms
  translations:
    - language: fr
      title: Le Livre des routes et des provinces
    - language: ru
      title: Книга путей и стран
    - language: tr
      title: Yollar ve Ülkeler Kitabı
  editions:
    - shamela: 11800
      publisher: دار صادر
      volumes: 1
  ids:
    openiti: 0300IbnKhurdadhbih.MasalikWaMamalik
  sources:
    - work: kashf
      at: 2/1665
      for:
        - name
        - author
    - work: hadiyya
      at: 1/645
      for:
        - name
        - author
    - work: kahhala
      at: 6/236
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtar-min-kitab-al-lahw-wa-al-malahi
  name:
    ar: المختار من كتاب اللهو والملاهي
    en: al-Mukhtar min Kitab al-Lahw wa-l-Malahi
  genres:
    - literature
  prominence: 1
  aliases:
    short-title:
      - اللهو والملاهي
  editions:
    - shamela: 785
  sources:
    - work: hadiyya
      at: 1/645
      for:
        - author
  review:
    status: model-labelled

- id: al-nudama-wa-al-julasa
  name:
    ar: الندماء والجلساء
    en: al-Nudama wa-l-Julasa
    translit: al-Nudamāʼ wa-al-julasāʼ
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/645
      for:
        - name
        - author
    - work: kahhala
      at: 6/236
      for:
        - name
        - author
  review:
    status: model-labelled
