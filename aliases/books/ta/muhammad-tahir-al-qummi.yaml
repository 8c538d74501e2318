- id: hikmat-al-arifin
  name:
    ar: حكمة العارفين في رد شبه المخالفين
    en: Hikmat al-Arifin fi Radd Shubah al-Mukhalifin
    translit: Ḥikmat al-ʻārifīn fī radd shubah al-mukhālifīn
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/301
      for:
        - name
        - author
    - work: idah
      at: 1/414
      for:
        - name
        - author
    - work: kahhala
      at: 10/101
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-diniyya
  name:
    ar: الفوائد الدينية في الرد على الحكماء والصوفية
    en: al-Fawa'id al-Diniyya fi al-Radd ala al-Hukama wa-l-Sufiyya
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 10/101
      for:
        - name
        - author
    - work: hadiyya
      at: 2/301
      for:
        - name
        - author
    - work: idah
      at: 2/205
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-fi-fadail-amir-al-muminin-muhammad-tahir-al-qummi
  name:
    ar: الأربعون في فضائل أمير المؤمنين لمحمد طاهر القمي
    en: al-Arba'un fi Fada'il Amir al-Mu'minin li-Muhammad Tahir al-Qummi
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 10/101
      for:
        - name
        - author
    - work: hadiyya
      at: 2/301
      for:
        - author
    - work: idah
      at: 1/55
      for:
        - name
        - author
  review:
    status: model-labelled
