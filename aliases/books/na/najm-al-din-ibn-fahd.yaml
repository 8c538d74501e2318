- id: ithaf-al-wara-bi-akhbar-umm-al-qura
  name:
    ar: إتحاف الورى بأخبار أم القرى
    en: Ithaf al-Wara bi-Akhbar Umm al-Qura
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 1670
  sources:
    - work: kashf
      at: 1/7
      for:
        - name
        - author
    - work: idah
      at: 1/21
      for:
        - name
        - author
    - work: hadiyya
      at: 1/794
      for:
        - name
        - author
    - work: kahhala
      at: 7/318
      for:
        - author
  review:
    status: model-labelled
