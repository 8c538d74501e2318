- id: al-durr-al-thamin-fi-jawaz-habs-al-muttahamin
  name:
    ar: الدر الثمين في جواز حبس المتهمين
    en: al-Durr al-Thamin fi Jawaz Habs al-Muttahamin
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 7/296
      for:
        - name
        - author
    - work: hadiyya
      at: 1/796
      for:
        - name
        - author
    - work: idah
      at: 1/444
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-ghaffar-bi-ma-akrama-allah-bihi-nabiyyahu-al-mukhtar
  name:
    ar: فتح الغفار بما أكرم الله به نبيه المختار
    en: Fath al-Ghaffar bi-ma Akrama Allah bihi Nabiyyahu al-Mukhtar
  genres:
    - sira
  prominence: 1
  relations:
    commentary-on:
      - al-shifa-qadi-iyad
  sources:
    - work: hadiyya
      at: 1/796
      for:
        - author
      says:
        name: فتح الغفار ثم أكرم الله نبيه المختار
    - work: idah
      at: 2/168
      for:
        - author
  review:
    status: model-labelled

- id: manahij-ahl-al-wafa-fima-tadammanahu
  name:
    ar: مناهج أهل الوفا فيما تضمنه من الفوائد اسم المصطفى
    en: Manahij Ahl al-Wafa fima Tadammanahu min al-Fawa'id Ism al-Mustafa
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/796
      for:
        - name
        - author
    - work: idah
      at: 2/563
      for:
        - name
        - author
  review:
    status: model-labelled
