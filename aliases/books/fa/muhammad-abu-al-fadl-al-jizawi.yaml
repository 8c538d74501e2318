- id: al-tiraz-al-hadith-fi-mustalah-al-hadith
  name:
    ar: الطراز الحديث في مصطلح الحديث
    en: al-Tiraz al-Hadith fi Mustalah al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/167
      for:
        - name
        - author
  review:
    status: model-labelled
