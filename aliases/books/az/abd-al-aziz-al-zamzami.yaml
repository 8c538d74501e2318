- id: al-fath-al-mubin-fi-madh-shafi-al-mudhnibin
  name:
    ar: الفتح المبين في مدح شفيع المذنبين
    en: al-Fath al-Mubin fi Madh Shafi al-Mudhnibin
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 5/254
      for:
        - name
        - author
    - work: hadiyya
      at: 1/584
      for:
        - name
        - author
    - work: kashf
      at: 2/1234
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatawa-al-zamzamiyya
  name:
    ar: الفتاوى الزمزمية
    en: al-Fatawa al-Zamzamiyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 5/254
      for:
        - name
        - author
    - work: hadiyya
      at: 1/584
      for:
        - name
        - author
    - work: idah
      at: 2/157
      for:
        - name
        - author
  review:
    status: model-labelled
