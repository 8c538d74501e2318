- id: irshad-al-jahul-ila-aqidat-al-al-fi-sahb-al-rasul
  name:
    ar: إرشاد الجهول إلى عقيدة الآل في صحب الرسول
    en: Irshad al-Jahul ila Aqidat al-Al fi Sahb al-Rasul
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 2/265
      for:
        - name
        - author
  review:
    status: model-labelled
