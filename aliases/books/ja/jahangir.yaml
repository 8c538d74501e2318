- id: jahangirnama-jahangir
  name:
    ar: جهانكيرنامه
    en: Jahangirnama
  language: fa
  genres:
    - history
    - biography
  prominence: 2
  aliases:
    popular-name:
      - توزك جهانكيري
    english-title:
      - Memoirs of Jahangir
  review:
    status: model-labelled
