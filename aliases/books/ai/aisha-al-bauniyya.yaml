- id: al-muntakhab-fi-usul-al-rutab
  name:
    ar: المنتخب في أصول الرتب
    en: al-Muntakhab fi Usul al-Rutab
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - The Principles of Sufism
  review:
    status: model-labelled

- id: al-fath-al-mubin-fi-madh-al-amin
  name:
    ar: الفتح المبين في مدح الأمين
    en: al-Fath al-Mubin fi Madh al-Amin
  genres:
    - poetry
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1234
      for:
        - name
        - author
    - work: hadiyya
      at: 1/436
      for:
        - name
        - author
    - work: kahhala
      at: 5/57
      for:
        - name
        - author
  review:
    status: model-labelled
