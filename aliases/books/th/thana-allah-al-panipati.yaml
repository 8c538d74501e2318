- id: al-tafsir-al-mazhari
  name:
    ar: التفسير المظهري
    en: al-Tafsir al-Mazhari
    translit: al-Tafsīr al-Maẓharī
  genres:
    - tafsir
  prominence: 3
  translations:
    - language: ur
      title: تفسیر مظہری
  editions:
    - shamela: 21766
      editor: غلام نبي التونسي
      publisher: مكتبة الرشدية
  ids:
    openiti: 1225ThanaAllahPanipati.TafsirMazhari
  review:
    status: model-labelled

- id: ma-la-budda-minhu
  name:
    ar: ما لا بد منه
    en: Ma La Budda Minhu
    translit: Mā lā budda minhu
  language: fa
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    english-title:
      - Essential Islamic Knowledge
  review:
    status: model-labelled
