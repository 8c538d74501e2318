- id: qasidat-al-burda
  name:
    ar: قصيدة البردة
    en: Qasidat al-Burda
  genres:
    - poetry
    - sira
  prominence: 5
  aliases:
    short-title:
      - البردة
    full-title:
      - الكواكب الدرية في مدح خير البرية
    popular-name:
      - بردة البوصيري
      - بردة المديح
    english-title:
      - The Mantle Adorned
    english-gloss:
      - The Poem of the Mantle
      - The Mantle Ode
  review:
    status: model-labelled

- id: al-hamziyya-al-busiri
  name:
    ar: الهمزية
    en: al-Hamziyya
  genres:
    - poetry
    - sira
  prominence: 3
  aliases:
    full-title:
      - أم القرى في مدح خير الورى
    popular-name:
      - القصيدة الهمزية
  review:
    status: model-labelled
