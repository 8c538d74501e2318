- id: al-kifaya-fi-al-tafsir
  name:
    ar: الكفاية في التفسير
    en: al-Kifaya fi al-Tafsir
    translit: al-Kifāyah fī al-tafsīr
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1498
      for:
        - name
        - author
    - work: hadiyya
      at: 1/210
      for:
        - name
        - author
    - work: kahhala
      at: 2/260
      for:
        - name
        - author
    - work: tdv
      at: hiri
      for:
        - name
        - author
  review:
    status: model-labelled
