- id: al-iqd-al-farid
  name:
    ar: العقد الفريد
    en: al-Iqd al-Farid
    translit: al-ʻIqd al-farīd
  genres:
    - literature
  prominence: 4
  aliases:
    english-title:
      - The Unique Necklace
    english-gloss:
      - The Peerless Necklace
      - The Precious Necklace
  translations:
    - language: ru
      title: Чудесное ожерелье
  editions:
    - shamela: 23789
      publisher: دار الكتب العلمية
  ids:
    openiti: 0328IbnCabdRabbih.CiqdFarid
  review:
    status: model-labelled

- id: tabai-al-nisa
  name:
    ar: طبائع النساء وما جاء فيها من عجائب وأخبار وأسرار
    en: Taba'i al-Nisa
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 6945
      publisher: مكتبة القرآن
  relations:
    selection-from:
      - al-iqd-al-farid
  review:
    status: model-labelled
