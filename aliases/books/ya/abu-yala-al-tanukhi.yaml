- id: al-qawafi-abu-yala-al-tanukhi
  name:
    ar: القوافي
    en: al-Qawafi
  genres:
    - prosody
  prominence: 1
  editions:
    - shamela: 10911
      editor: عوني عبد الرءوف
      publisher: مكتبة الخانجي
      year: 1978 CE
      volumes: 1
  review:
    status: model-labelled
