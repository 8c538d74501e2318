- id: zawahir-al-jawahir-al-nadair
  name:
    ar: زواهر الجواهر النضائر على الأشباه والنظائر
    en: Zawahir al-Jawahir al-Nada'ir ala al-Ashbah wa-l-Naza'ir
    translit: Zawāhir al-jawāhir al-naḍāʼir ʻalá al-Ashbāh wa-al-naẓāʼir
  genres:
    - legal-maxims
    - hanafi-fiqh
  prominence: 2
  relations:
    gloss-on:
      - al-ashbah-wa-al-nazair-ibn-nujaym
  sources:
    - work: hadiyya
      at: 1/423
      for:
        - name
        - author
    - work: kahhala
      at: 5/11
      for:
        - name
        - author
    - work: tdv
      at: timurtasi-salih-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
