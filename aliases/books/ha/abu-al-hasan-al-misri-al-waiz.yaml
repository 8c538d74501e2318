- id: fadl-al-faqr
  name:
    ar: فضل الفقر على الغنى
    en: Fadl al-Faqr ala al-Ghina
    translit: Faḍl al-faqr ʻalá al-ghiná
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 7/179
      for:
        - name
        - author
  review:
    status: model-labelled
