- id: hayat-muhammad
  name:
    ar: حياة محمد
    en: Hayat Muhammad
    translit: Ḥayāt Muḥammad
  genres:
    - sira
  prominence: 3
  aliases:
    english-title:
      - The Life of Muhammad
  translations:
    - language: id
      title: Sejarah Hidup Muhammad
    - language: de
      title: Das Leben Muhammads
  editions:
    - shamela: 9797
  ids:
    openiti: 1375MuhammadHusaynHaykal.HayatMuhammad
  review:
    status: model-labelled

- id: riwayat-zaynab
  name:
    ar: رواية زينب
    en: Riwayat Zaynab
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
