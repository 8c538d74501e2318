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

- id: al-radd-ala-al-jahmiyya-li-muhammad-ibn-aslam-al-tusi
  name:
    ar: الرد على الجهمية لمحمد بن أسلم الطوسي
    en: al-Radd ala al-Jahmiyya li-Muhammad ibn Aslam al-Tusi
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 9/52
      for:
        - name
        - author
    - work: tdv
      at: muhammed-b-eslem
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iman-wa-al-amal
  name:
    ar: الإيمان والأعمال
    en: al-Iman wa-l-A'mal
    translit: al-Īmān wa-al-aʻmāl
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 9/52
      for:
        - name
        - author
    - work: tdv
      at: muhammed-b-eslem
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-al-quran-muhammad-ibn-aslam-al-tusi
  name:
    ar: تفسير القرآن لمحمد بن أسلم الطوسي
    en: Tafsir al-Qur'an li-Muhammad ibn Aslam al-Tusi
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 9/52
      for:
        - name
        - author
    - work: hadiyya
      at: 2/13
      for:
        - name
        - author
    - work: tdv
      at: muhammed-b-eslem
      for:
        - name
        - author
  review:
    status: model-labelled
