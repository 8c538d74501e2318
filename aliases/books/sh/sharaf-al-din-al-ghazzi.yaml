- id: adab-al-hukkam
  name:
    ar: أدب الحكام في سلوك طرق الأحكام
    en: Adab al-Hukkam fi Suluk Turuq al-Ahkam
    translit: Adab al-ḥukkām fī sulūk ṭuruq al-aḥkām
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/809
      for:
        - name
        - author
    - work: idah
      at: 1/50
      for:
        - name
        - author
    - work: kahhala
      at: 8/28
      for:
        - name
        - author
  review:
    status: model-labelled
