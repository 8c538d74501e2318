- id: al-durra-al-yatima-fi-al-ahadith-al-qudsiyya
  name:
    ar: الدرة اليتيمة في الأحاديث القدسية
    en: al-Durra al-Yatima fi al-Ahadith al-Qudsiyya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 1/41
      for:
        - name
        - author
    - work: hadiyya
      at: 1/44
      for:
        - name
        - author
  review:
    status: model-labelled
