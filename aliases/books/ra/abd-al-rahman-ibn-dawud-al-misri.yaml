- id: al-laali-al-mufassala-fi-al-ahadith-al-musalsala
  name:
    ar: اللآلي المفصلة في الأحاديث المسلسلة
    en: al-La'ali al-Mufassala fi al-Ahadith al-Musalsala
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 5/137
      for:
        - name
        - author
    - work: hadiyya
      at: 1/523
      for:
        - name
        - author
    - work: idah
      at: 2/397
      for:
        - name
        - author
  review:
    status: model-labelled
