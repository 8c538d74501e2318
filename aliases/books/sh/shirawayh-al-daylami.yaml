- id: al-firdaws-bi-mathur-al-khitab
  name:
    ar: الفردوس بمأثور الخطاب
    en: al-Firdaws bi-Ma'thur al-Khitab
    translit: al-Firdaws bi-maʼthūr al-khiṭāb
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - الفردوس
    popular-name:
      - فردوس الأخبار
  editions:
    - shamela: 6072
      editor: السعيد بن بسيوني زغلول
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1406/1986
      volumes: 5
  ids:
    openiti: 0509IbnShahridarDaylami.Firdaws
  note: Musnad al-Firdaws, which adds the chains, is a separate work by his son.
  sources:
    - work: kashf
      at: 2/1254
      for:
        - author
    - work: hadiyya
      at: 1/420
      for:
        - author
  review:
    status: model-labelled
