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

- id: hawiyat-al-ikhtisar
  name:
    ar: حاوية الاختصار في أصول علم البحار
    en: Hawiyat al-Ikhtisar fi Usul Ilm al-Bihar
    translit: Ḥāwiyat al-ikhtiṣār fī uṣūl ʻilm al-biḥār
  genres:
    - geography
  prominence: 2
  ids:
    openiti: 0906IbnMajid.HawiyatIkhtisar
  sources:
    - work: openiti
      at: 0906IbnMajid.HawiyatIkhtisar
      for:
        - name
        - author
  review:
    status: model-labelled
