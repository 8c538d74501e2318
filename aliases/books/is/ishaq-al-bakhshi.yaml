- id: al-maqama-al-bahriyya-ishaq-al-bakhshi
  name:
    ar: المقامة البحرية لإسحاق البخشي
    en: al-Maqama al-Bahriyya li-Ishaq al-Bakhshi
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/202
      for:
        - name
        - author
  review:
    status: model-labelled
