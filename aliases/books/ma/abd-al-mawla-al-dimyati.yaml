- id: taaliq-al-anwar-ala-al-durr-al-mukhtar
  name:
    ar: تعاليق الأنوار على الدر المختار
    en: Ta'aliq al-Anwar ala al-Durr al-Mukhtar
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    gloss-on:
      - al-durr-al-mukhtar
  sources:
    - work: kahhala
      at: 6/196
      for:
        - name
        - author
    - work: hadiyya
      at: 1/630
      for:
        - name
        - author
    - work: idah
      at: 1/294
      for:
        - name
        - author
  review:
    status: model-labelled
