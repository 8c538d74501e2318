- id: siham-al-qada
  name:
    ar: سهام القضا
    en: Siham al-Qada
    translit: Sihām al-qaḍā
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1010
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/797
      for:
        - name
        - author
  review:
    status: model-labelled
