- id: asma-rijal-al-hadith-ismail-al-aydini
  name:
    ar: أسماء رجال الحديث لإسماعيل الآيديني
    en: Asma Rijal al-Hadith li-Isma'il al-Aydini
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/290
      for:
        - name
        - author
    - work: hadiyya
      at: 1/218
      for:
        - name
        - author
  review:
    status: model-labelled
