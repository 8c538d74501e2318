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
    english-gloss:
      - The L-Poem of the Arabs
      - The Arabian Ode in L
  sources:
    - work: hadiyya
      at: 1/246
      for:
        - name
        - author
    - work: kahhala
      at: 8/11
      for:
        - name
        - author
  review:
    status: model-labelled
