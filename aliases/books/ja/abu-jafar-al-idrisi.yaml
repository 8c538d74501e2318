- id: al-mufid-fi-akhbar-al-said
  name:
    ar: المفيد في أخبار الصعيد
    en: al-Mufid fi Akhbar al-Sa'id
    translit: al-Mufīd fī akhbār al-Ṣaʻīd
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1777
      for:
        - name
        - author
    - work: hadiyya
      at: 2/123
      for:
        - name
        - author
    - work: kahhala
      at: 10/174
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwar-ulwi-al-ajram
  name:
    ar: أنوار علوي الأجرام في الكشف عن أسرار الأهرام
    en: Anwar Ulwi al-Ajram fi al-Kashf an Asrar al-Ahram
    translit: Anwār ʻulwī al-ajrām fī al-kashf ʻan asrār al-ahrām
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/123
      for:
        - author
    - work: kahhala
      at: 10/174
      for:
        - author
  review:
    status: model-labelled
