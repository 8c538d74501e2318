- id: kashf-al-niqab
  name:
    ar: كشف النقاب عن أنساب الأربعة الأقطاب
    en: Kashf al-Niqab an Ansab al-Arba'a al-Aqtab
    translit: Kashf al-niqāb ʻan ansāb al-arbaʻah al-aqṭāb
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/600
      for:
        - name
        - author
    - work: kahhala
      at: 5/303
      for:
        - name
        - author
    - work: tdv
      at: taberi-abdulkadir-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-sarira
  name:
    ar: حسن السريرة في حسن السيرة
    en: Husn al-Sarira fi Husn al-Sira
    translit: Ḥusn al-sarīrah fī ḥusn al-sīrah
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/600
      for:
        - name
        - author
    - work: idah
      at: 1/404
      for:
        - name
        - author
    - work: tdv
      at: taberi-abdulkadir-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashat-al-sulafa
  name:
    ar: نشأة السلافة بمنشآت الخلافة
    en: Nash'at al-Sulafa bi-Munsha'at al-Khilafa
    translit: Nashʼat al-sulāfah bi-munshaʼāt al-khilāfah
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/600
      for:
        - name
        - author
    - work: idah
      at: 2/646
      for:
        - author
    - work: tdv
      at: taberi-abdulkadir-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-khafi-min-kitab-al-kafi
  name:
    ar: كشف الخافي من كتاب الكافي
    en: Kashf al-Khafi min Kitab al-Kafi
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 5/303
      for:
        - name
        - author
    - work: idah
      at: 2/359
      for:
        - name
        - author
  review:
    status: model-labelled
