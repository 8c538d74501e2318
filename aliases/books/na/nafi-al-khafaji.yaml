- id: jawahir-al-kalim
  name:
    ar: جواهر الكلم في منظوم الأمثال والحكم
    en: Jawahir al-Kalim fi Manzum al-Amthal wa-l-Hikam
    translit: Jawāhir al-kalim fī manẓūm al-amthāl wa-al-ḥikam
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/74
      for:
        - name
        - author
  review:
    status: model-labelled
