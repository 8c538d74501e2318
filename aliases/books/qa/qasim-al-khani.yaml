- id: al-sayr-wa-al-suluk
  name:
    ar: السير والسلوك إلى ملك الملوك
    en: al-Sayr wa-l-Suluk ila Malik al-Muluk
    translit: al-Sayr wa-al-sulūk ilá Malik al-mulūk
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/833
      for:
        - name
        - author
    - work: idah
      at: 2/34
      for:
        - name
        - author
    - work: kahhala
      at: 8/104
      for:
        - name
        - author
    - work: fihrist
      at: work_7515
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahqiq-fi-al-radd
  name:
    ar: التحقيق في الرد على الزنديق
    en: al-Tahqiq fi al-Radd ala al-Zindiq
    translit: al-Taḥqīq fī al-radd ʻalá al-zindīq
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/833
      for:
        - name
        - author
    - work: idah
      at: 1/266
      for:
        - name
        - author
    - work: kahhala
      at: 8/104
      for:
        - name
        - author
  review:
    status: model-labelled
