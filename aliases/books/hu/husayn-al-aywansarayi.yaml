- id: hadiqat-al-jawami
  name:
    ar: حديقة الجوامع
    en: Hadiqat al-Jawami
    translit: Ḥadīqat al-jawāmiʻ
  language: ota
  genres:
    - history
    - geography
  prominence: 2
  sources:
    - work: tdv
      at: huseyin-ayvansarayi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majmuah-i-tavarikh
  name:
    ar: مجموعه تواريخ
    en: Majmu'ah-i Tavarikh
    translit: Majmūʻah-i tavārīkh
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: huseyin-ayvansarayi
      for:
        - name
        - author
  review:
    status: model-labelled
