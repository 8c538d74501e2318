- id: al-dai-ila-wada-al-dunya
  name:
    ar: الداعي إلى وداع الدنيا
    en: al-Da'i ila Wada al-Dunya
    translit: al-Dāʻī ilá wadāʻ al-dunyā
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/728
      for:
        - name
        - author
    - work: kahhala
      at: 2/281
      for:
        - name
        - author
  review:
    status: model-labelled
