- id: al-ahkam-fima-yajibu
  name:
    ar: الأحكام فيما يجب على الحكام علمه
    en: al-Ahkam fima Yajibu ala al-Hukkam Ilmuh
    translit: al-Aḥkām fīmā yajibu ʻalá al-ḥukkām ʻilmuh
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/30
      for:
        - name
        - author
    - work: idah
      at: 1/36
      for:
        - name
        - author
    - work: kahhala
      at: 8/245
      for:
        - name
        - author
  review:
    status: model-labelled
