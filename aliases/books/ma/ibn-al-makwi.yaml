- id: al-istiab-ibn-al-makwi
  name:
    ar: الاستيعاب لابن المكوي
    en: al-Isti'ab li-Ibn al-Makwi
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/71
      for:
        - name
        - author
  review:
    status: model-labelled
