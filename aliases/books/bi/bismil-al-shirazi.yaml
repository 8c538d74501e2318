- id: tadhkirah-i-dilgusha
  name:
    ar: تذكره دلگشا
    en: Tadhkirah-i Dilgusha
    translit: Tadhkirah-i Dilgushā
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: sirazi-bismil
      for:
        - name
        - author
  review:
    status: model-labelled
