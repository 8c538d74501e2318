- id: fath-al-karim-al-ghafir
  name:
    ar: فتح الكريم الغافر
    en: Fath al-Karim al-Ghafir
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/290
      for:
        - name
        - author
    - work: hadiyya
      at: 1/666
      for:
        - name
        - author
    - work: idah
      at: 2/170
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntakhab-al-zahr-wa-l-thamar
  name:
    ar: منتخب الزهر والثمر من غريب الحديث والأثر
    en: Muntakhab al-Zahr wa-l-Thamar min Gharib al-Hadith wa-l-Athar
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 6/290
      for:
        - name
        - author
    - work: hadiyya
      at: 1/666
      for:
        - name
        - author
    - work: idah
      at: 2/568
      for:
        - name
        - author
  review:
    status: model-labelled
