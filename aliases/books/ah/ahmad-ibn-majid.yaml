- id: al-fawaid-fi-usul-ilm-al-bahr
  name:
    ar: الفوائد في أصول علم البحر والقواعد
    en: al-Fawa'id fi Usul Ilm al-Bahr
  genres:
    - geography
  prominence: 2
  aliases:
    english-title:
      - Arab Navigation in the Indian Ocean before the Coming of the Portuguese
  sources:
    - work: kahhala
      at: 2/55
      for:
        - name
        - author
  review:
    status: model-labelled
