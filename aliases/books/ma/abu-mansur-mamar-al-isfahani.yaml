- id: nahj-al-khass
  name:
    ar: نهج الخاص
    en: Nahj al-Khass
    translit: Nahj al-khāṣṣ
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: isfahani-ebu-mansur
      for:
        - name
        - author
  review:
    status: model-labelled
