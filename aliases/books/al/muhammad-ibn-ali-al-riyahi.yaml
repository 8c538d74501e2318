- id: al-sihr-al-halal-fi-tarajim-ayan-al-rijal
  name:
    ar: السحر الحلال في تراجم أعيان الرجال
    en: al-Sihr al-Halal fi Tarajim A'yan al-Rijal
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/11
      for:
        - name
        - author
    - work: hadiyya
      at: 2/400
      for:
        - name
        - author
  review:
    status: model-labelled
