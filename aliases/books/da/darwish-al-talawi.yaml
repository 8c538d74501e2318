- id: sanihat-duma-al-qasr-fi-mutarahat-bani-al-asr
  name:
    ar: سانحات دمى القصر في مطارحات بني العصر
    en: Sanihat Duma al-Qasr fi Mutarahat Bani al-Asr
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 4/144
      for:
        - name
        - author
    - work: idah
      at: 2/1
      for:
        - name
        - author
  review:
    status: model-labelled
