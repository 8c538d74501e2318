- id: daftar-i-matam
  name:
    ar: دفتر ماتم
    en: Daftar-i Matam
    translit: Daftar-i mātam
  language: ur
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: debir-selamet-ali
      for:
        - name
        - author
  review:
    status: model-labelled
