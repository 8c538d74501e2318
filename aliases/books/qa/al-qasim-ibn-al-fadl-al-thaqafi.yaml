- id: al-juz-al-rabi-min-al-thaqafiyyat
  name:
    ar: الجزء الرابع من الثقفيات
    en: al-Juz al-Rabi min al-Thaqafiyyat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    short-title:
      - الثقفيات
  editions:
    - shamela: 10514
  sources:
    - work: kashf
      at: 1/522
      for:
        - author
    - work: kahhala
      at: 8/110
      for:
        - author
  review:
    status: model-labelled

- id: al-arbaun-li-al-qasim-ibn-al-fadl-al-thaqafi
  name:
    ar: الأربعون للقاسم بن الفضل الثقفي
    en: al-Arba'un li-l-Qasim ibn al-Fadl al-Thaqafi
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0489IbnFadlIsbahani.Arbacin
  sources:
    - work: tdv
      at: sekafi-kasim-b-fazl
      for:
        - name
        - author
    - work: openiti
      at: 0489IbnFadlIsbahani.Arbacin
      for:
        - name
        - author
  review:
    status: model-labelled
