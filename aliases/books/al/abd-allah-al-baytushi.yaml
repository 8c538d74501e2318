- id: kifayat-al-muani
  name:
    ar: كفاية المعاني في نظم حروف المعاني
    en: Kifayat al-Mu'ani fi Nazm Huruf al-Ma'ani
    translit: Kifāyat al-muʻānī fī naẓm ḥurūf al-maʻānī
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/487
      for:
        - name
        - author
    - work: kahhala
      at: 6/138
      for:
        - name
        - author
    - work: tdv
      at: beytusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiqat-al-sarair
  name:
    ar: حديقة السرائر في نظم الكبائر
    en: Hadiqat al-Sara'ir fi Nazm al-Kaba'ir
    translit: Ḥadīqat al-sarāʼir fī naẓm al-kabāʼir
  genres:
    - piety
  prominence: 2
  sources:
    - work: tdv
      at: beytusi
      for:
        - name
        - author
  review:
    status: model-labelled
