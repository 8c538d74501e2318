- id: al-misbah-al-zahir
  name:
    ar: المصباح الزاهر في القراءات العشر البواهر
    en: al-Misbah al-Zahir fi al-Qira'at al-Ashr al-Bawahir
    translit: al-Miṣbāḥ al-zāhir fī al-qirāʼāt al-ʻashr al-bawāhir
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1706
      for:
        - name
        - author
    - work: hadiyya
      at: 2/2
      for:
        - name
        - author
    - work: kahhala
      at: 8/171
      for:
        - name
        - author
    - work: tdv
      at: sehrezuri-mubarek-b-hasan
      for:
        - name
        - author
    - work: fihrist
      at: work_5806
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhakhair-fi-al-qiraat
  name:
    ar: الذخائر في القراءات
    en: al-Dhakha'ir fi al-Qira'at
    translit: al-Dhakhāʼir fī al-qirāʼāt
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/822
      for:
        - author
      says:
        name: الذخائر في
    - work: hadiyya
      at: 2/2
      for:
        - name
        - author
    - work: kahhala
      at: 8/171
      for:
        - author
      says:
        name: الذخائر
  review:
    status: model-labelled
