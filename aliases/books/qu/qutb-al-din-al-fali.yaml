- id: taqrib-al-tafsir
  name:
    ar: تقريب التفسير
    en: Taqrib al-Tafsir
    translit: Taqrīb al-tafsīr
  genres:
    - tafsir
  prominence: 1
  relations:
    abridgement-of:
      - al-kashshaf
  sources:
    - work: hadiyya
      at: 2/142
      for:
        - name
        - author
    - work: kahhala
      at: 12/20
      for:
        - name
        - author
  review:
    status: model-labelled
