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
      year: 1412
  ids:
    openiti: 1225ThanaAllahPanipati.TafsirMazhari
  sources:
    - work: hadiyya
      at: 2/354
      for:
        - name
        - author
    - work: kahhala
      at: 9/144
      for:
        - name
        - author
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
