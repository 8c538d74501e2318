- id: al-ibda-fi-madarr-al-ibtida
  name:
    ar: الإبداع في مضار الابتداع
    en: al-Ibda fi Madarr al-Ibtida
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 701
      publisher: دار الاعتصام
      year: 1375/1956
  sources:
    - work: kahhala
      at: 7/175
      for:
        - name
        - author
  review:
    status: model-labelled
