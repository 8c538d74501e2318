- id: anis-al-musamirin
  name:
    ar: أنيس المسامرين
    en: Anis al-Musamirin
    translit: Anīs al-musāmirīn
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: hibri-abdurrahman-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daftar-i-akhbar
  name:
    ar: دفتر أخبار
    en: Daftar-i Akhbar
    translit: Daftar-i akhbār
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: hibri-abdurrahman-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
