- id: al-shira-wa-l-bay-al-hasan-ibn-muhammad-ibn-samaa
  name:
    ar: الشراء والبيع للحسن بن محمد بن سماعة
    en: al-Shira wa-l-Bay li-l-Hasan ibn Muhammad ibn Sama'a
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 3/282
      for:
        - name
        - author
    - work: hadiyya
      at: 1/267
      for:
        - name
        - author
  review:
    status: model-labelled
