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
  ids:
    openiti: 0509IbnShahridarDaylami.Firdaws
  note: Musnad al-Firdaws, which adds the chains, is a separate work by his son.
  review:
    status: model-labelled
