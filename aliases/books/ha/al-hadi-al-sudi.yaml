- id: bulbul-al-afrah-wa-rahat-al-arwah
  name:
    ar: بلبل الأفراح وراحة الأرواح
    en: Bulbul al-Afrah wa-Rahat al-Arwah
    translit: Bulbul al-afrāḥ wa-rāḥat al-arwāḥ
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kashf
      at: 1/251
      for:
        - name
        - author
    - work: hadiyya
      at: 2/232
      for:
        - name
        - author
    - work: kahhala
      at: 10/302
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasamat-al-sahar-wa-nafahat-al-zahar
  name:
    ar: نسمات السحر ونفحات الزهر
    en: Nasamat al-Sahar wa-Nafahat al-Zahar
    translit: Nasamāt al-saḥar wa-nafaḥāt al-zahar
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kashf
      at: 2/1951
      for:
        - name
        - author
    - work: hadiyya
      at: 2/232
      for:
        - author
    - work: kahhala
      at: 10/302
      for:
        - name
        - author
  review:
    status: model-labelled
