- id: akhbar-fakhkh
  name:
    ar: أخبار فخ وخبر يحيى بن عبد الله وأخيه إدريس بن عبد الله
    en: Akhbar Fakhkh
  genres:
    - history
  prominence: 1
  aliases:
    short-title:
      - أخبار فخ
  editions:
    - shamela: 117366
      editor: ماهر جرار
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0325IbnSahlRazi.AkhbarFakhkh
  review:
    status: model-labelled
