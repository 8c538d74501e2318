- id: jami-al-asrar-fi-al-tafsir
  name:
    ar: جامع الأسرار في التفسير
    en: Jami al-Asrar fi al-Tafsir
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 6/172
      for:
        - name
        - author
    - work: hadiyya
      at: 1/622
      for:
        - name
        - author
    - work: kashf
      at: 1/534
      for:
        - name
        - author
  review:
    status: model-labelled
