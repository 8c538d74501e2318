- id: al-nubdha-al-hasana
  name:
    ar: النبذة الحسنة في ذكر من مات موافقا لغيره في السنة
    en: al-Nubdha al-Hasana fi Dhikr Man Mata Muwafiqan li-Ghayrih fi al-Sana
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/32
      for:
        - name
        - author
  review:
    status: model-labelled
