- id: takmilat-hashiyat-al-wannughi-ala-al-mudawwana
  name:
    ar: تكملة حاشية الوانوغي على المدونة
    en: Takmilat Hashiyat al-Wannughi ala al-Mudawwana
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    gloss-on:
      - al-mudawwana
  sources:
    - work: kahhala
      at: 11/144
      for:
        - author
  review:
    status: model-labelled
