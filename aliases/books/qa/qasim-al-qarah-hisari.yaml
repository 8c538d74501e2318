- id: irshad-al-murid
  name:
    ar: إرشاد المريد إلى المراد في ترجمة مرصاد العباد
    en: Irshad al-Murid ila al-Murad fi Tarjamat Mirsad al-Ibad
  role: translator
  language: ota
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 8/125
      for:
        - name
        - author
    - work: hadiyya
      at: 1/831
      for:
        - name
        - author
  review:
    status: model-labelled
