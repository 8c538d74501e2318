- id: al-arbaun-fi-al-hashr
  name:
    ar: الأربعون في الحشر
    en: al-Arba'un fi al-Hashr
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 13/313
      for:
        - name
        - author
    - work: hadiyya
      at: 2/553
      for:
        - author
    - work: idah
      at: 1/54
      for:
        - name
        - author
  review:
    status: model-labelled
