- id: bahr-al-haqaiq-li-khatib-ughli
  name:
    ar: بحر الحقائق لخطيب أوغلي
    en: Bahr al-Haqa'iq li-Khatib Ughli
    translit: Baḥr al-ḥaqāʼiq li-Khaṭīb Ūghlī
  language: ota
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: hatiboglu
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-namah-li-khatib-ughli
  name:
    ar: لطائف نامه لخطيب أوغلي
    en: Lata'if Namah li-Khatib Ughli
    translit: Laṭāʼif nāmah li-Khaṭīb Ūghlī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: hatiboglu
      for:
        - name
        - author
  review:
    status: model-labelled
