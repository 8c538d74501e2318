- id: kashf-al-rayb
  name:
    ar: كشف الريب في العمل بالجيب
    en: Kashf al-Rayb fi al-Amal bi-l-Jayb
    translit: Kashf al-rayb fī al-ʻamal bi-al-jayb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1490
      for:
        - name
        - author
    - work: hadiyya
      at: 2/157
      for:
        - author
    - work: idah
      at: 2/367
      for:
        - author
    - work: kahhala
      at: 10/161
      for:
        - name
        - author
    - work: tdv
      at: mizzi-muhammed-b-ahmed
      for:
        - name
        - author
    - work: fihrist
      at: work_6667
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawdat-al-zahirat
  name:
    ar: الروضات الزاهرات في العمل بربع المقنطرات
    en: al-Rawdat al-Zahirat fi al-Amal bi-Rub al-Muqantarat
    translit: al-Rawḍāt al-zāhirāt fī al-ʻamal bi-rubʻ al-muqanṭarāt
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/157
      for:
        - name
        - author
    - work: kahhala
      at: 8/275
      for:
        - name
        - author
    - work: fihrist
      at: work_6665
      for:
        - name
        - author
  review:
    status: model-labelled
