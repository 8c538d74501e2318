- id: maqalat-siyasiyya-tarikhiyya-ijtimaiyya
  name:
    ar: مقالات سياسية تاريخية اجتماعية
    en: Maqalat Siyasiyya Tarikhiyya Ijtima'iyya
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/79
      for:
        - name
        - author
  review:
    status: model-labelled
