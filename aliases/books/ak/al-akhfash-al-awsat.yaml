- id: maani-al-quran-al-akhfash
  name:
    ar: معاني القرآن
    en: Ma'ani al-Qur'an
    translit: Maʻānī al-Qurʼān
  genres:
    - tafsir
    - grammar
  prominence: 3
  editions:
    - shamela: 22371
      editor: هدى محمود قراعة
      publisher: مكتبة الخانجي
  ids:
    openiti: 0215AkhfashAwsat.MacaniQuran
  review:
    status: model-labelled

- id: al-qawafi-al-akhfash
  name:
    ar: القوافي
    en: al-Qawafi
  genres:
    - prosody
  prominence: 2
  editions:
    - shamela: 737
  ids:
    openiti: 0215AkhfashAwsat.Qawafi
  review:
    status: model-labelled
