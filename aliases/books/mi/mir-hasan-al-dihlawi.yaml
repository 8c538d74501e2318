- id: sihr-al-bayan
  name:
    ar: سحر البيان
    en: Sihr al-Bayan
    translit: Siḥr al-bayān
  language: ur
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: gulam-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirah-i-shuara-yi-urdu
  name:
    ar: تذكره شعراي أردو
    en: Tadhkirah-i Shu'ara-yi Urdu
    translit: Tadhkirah-i shuʻarā-yi Urdū
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: gulam-hasan
      for:
        - name
        - author
  review:
    status: model-labelled
