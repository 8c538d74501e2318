- id: al-arbaun-muhammad-ibn-aslam-al-tusi
  name:
    ar: الأربعون
    en: al-Arba'un
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10620
      editor: مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0242IbnAslamTusi.Arbacun
  sources:
    - work: kahhala
      at: 9/52
      for:
        - name
        - author
  review:
    status: model-labelled
