- id: lamiyyat-al-arab
  name:
    ar: لامية العرب
    en: Lamiyyat al-Arab
    translit: Lāmīyat al-ʻArab
  attribution: disputed
  attribution_note: Some early philologists and modern scholars ascribe it to the transmitter Khalaf al-Ahmar.
  genres:
    - poetry
  prominence: 3
  aliases:
    popular-name:
      - لامية الشنفرى
  review:
    status: model-labelled
