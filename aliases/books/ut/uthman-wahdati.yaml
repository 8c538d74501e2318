- id: muhtada-al-anhur-fi-sharh-multaqa-al-abhur
  name:
    ar: مهتدى الأنهر في شرح ملتقى الأبحر
    en: Muhtada al-Anhur fi Sharh Multaqa al-Abhur
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - multaqa-al-abhur
  sources:
    - work: kahhala
      at: 6/258
      for:
        - name
        - author
    - work: hadiyya
      at: 1/658
      for:
        - name
        - author
  review:
    status: model-labelled
