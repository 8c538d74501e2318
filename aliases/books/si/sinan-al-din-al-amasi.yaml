- id: tabyin-al-maharim
  name:
    ar: تبيين المحارم
    en: Tabyin al-Maharim
    translit: Tabyīn al-maḥārim
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/342
      for:
        - name
        - author
    - work: hadiyya
      at: 2/565
      for:
        - author
    - work: kahhala
      at: 13/311
      for:
        - name
        - author
    - work: fihrist
      at: work_5120
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majalis-al-sinaniyya
  name:
    ar: المجالس السنانية
    en: al-Majalis al-Sinaniyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 13/311
      for:
        - name
        - author
    - work: hadiyya
      at: 2/565
      for:
        - name
        - author
    - work: idah
      at: 2/429
      for:
        - name
        - author
  review:
    status: model-labelled
