- id: juz-hilal-al-haffar
  name:
    ar: جزء هلال الحفار
    en: Juz Hilal al-Haffar
    translit: Juzʼ Hilāl al-Ḥaffār
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0414HilalHaffar.Juz
  sources:
    - work: openiti
      at: 0414HilalHaffar.Juz
      for:
        - name
        - author
  review:
    status: model-labelled
