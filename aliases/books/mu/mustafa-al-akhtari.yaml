- id: akhtari-yi-kabir
  name:
    ar: أختري كبير
    en: Akhtari-yi Kabir
  language: ota
  genres:
    - dictionaries
  prominence: 2
  review:
    status: model-labelled

- id: jami-al-masail-li-al-akhtari
  name:
    ar: جامع المسائل للأختري
    en: Jami al-Masa'il li-l-Akhtari
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    popular-name:
      - أم الفتاوى
  sources:
    - work: kashf
      at: 1/574
      for:
        - name
        - author
    - work: hadiyya
      at: 2/435
      for:
        - name
        - author
  review:
    status: model-labelled
