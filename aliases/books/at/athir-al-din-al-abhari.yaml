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
  review:
    status: model-labelled
