- id: muntaha-al-anhur-fi-sharh-multaqa-al-abhur
  name:
    ar: منتهى الأنهر في شرح ملتقى الأبحر
    en: Muntaha al-Anhur fi Sharh Multaqa al-Abhur
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - multaqa-al-abhur
  sources:
    - work: kahhala
      at: 8/263
      for:
        - name
        - author
    - work: hadiyya
      at: 2/281
      for:
        - name
        - author
  review:
    status: model-labelled
