- id: tanwir-al-basair-ala-al-ashbah-wa-l-nazair
  name:
    ar: تنوير البصائر على الأشباه والنظائر
    en: Tanwir al-Basa'ir ala al-Ashbah wa-l-Naza'ir
  genres:
    - legal-maxims
  prominence: 1
  relations:
    gloss-on:
      - al-ashbah-wa-al-nazair-ibn-nujaym
  sources:
    - work: kahhala
      at: 4/298
      for:
        - name
        - author
    - work: hadiyya
      at: 1/416
      for:
        - name
        - author
    - work: idah
      at: 1/333
      for:
        - name
        - author
  review:
    status: model-labelled
