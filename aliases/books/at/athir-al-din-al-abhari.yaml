- id: isaghuji
  name:
    ar: إيساغوجي
    en: Isaghuji
    translit: Īsāghūjī
  genres:
    - logic
  prominence: 3
  aliases:
    popular-name:
      - متن إيساغوجي
    english-gloss:
      - Isagoge
  sources:
    - work: hadiyya
      at: 2/469
      for:
        - name
        - author
    - work: fihrist
      at: work_21161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-hikma
  name:
    ar: هداية الحكمة
    en: Hidayat al-Hikma
    translit: Hidāyat al-ḥikmah
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - A Guide to Philosophy
  sources:
    - work: hadiyya
      at: 2/469
      for:
        - name
        - author
    - work: kahhala
      at: 12/315
      for:
        - name
        - author
  review:
    status: model-labelled
