- id: al-mutabar-fi-ilm-al-nazar
  name:
    ar: المعتبر في علم النظر
    en: al-Mu'tabar fi Ilm al-Nazar
    translit: al-Muʻtabar fī ʻilm al-naẓar
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1731
      for:
        - name
        - author
    - work: hadiyya
      at: 2/162
      for:
        - name
        - author
    - work: kahhala
      at: 9/204
      for:
        - name
        - author
  review:
    status: model-labelled
