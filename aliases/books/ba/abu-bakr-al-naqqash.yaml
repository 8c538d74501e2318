- id: shifa-al-sudur-li-al-naqqash
  name:
    ar: شفاء الصدور للنقاش
    en: Shifa al-Sudur li-l-Naqqash
    translit: Shifāʼ al-ṣudūr lil-Naqqāsh
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1050
      for:
        - name
        - author
    - work: hadiyya
      at: 2/44
      for:
        - name
        - author
    - work: kahhala
      at: 9/214
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishara-fi-gharib-al-quran
  name:
    ar: الإشارة في غريب القرآن
    en: al-Ishara fi Gharib al-Qur'an
    translit: al-Ishārah fī gharīb al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/98
      for:
        - name
        - author
    - work: hadiyya
      at: 2/44
      for:
        - name
        - author
    - work: kahhala
      at: 9/214
      for:
        - name
        - author
  review:
    status: model-labelled
