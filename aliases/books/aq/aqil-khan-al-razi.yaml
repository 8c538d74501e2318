- id: mihr-va-mah-li-aqil-khan-al-razi
  name:
    ar: مهر وماه لعاقل خان الرازي
    en: Mihr va Mah li-Aqil Khan al-Razi
    translit: Mihr va māh li-ʻĀqil Khān al-Rāzī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20471
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: sham-va-parvanah-li-aqil-khan-al-razi
  name:
    ar: شمع وپروانه لعاقل خان الرازي
    en: Sham va Parvanah li-Aqil Khan al-Razi
    translit: Shamʻ va parvānah li-ʻĀqil Khān al-Rāzī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_21095
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
