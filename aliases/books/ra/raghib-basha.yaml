- id: safinat-al-raghib-wa-dafinat-al-matalib
  name:
    ar: سفينة الراغب ودفينة المطالب
    en: Safinat al-Raghib wa-Dafinat al-Matalib
    translit: Safīnat al-Rāghib wa-dafīnat al-maṭālib
  genres:
    - compendia
  prominence: 2
  sources:
    - work: idah
      at: 2/17
      for:
        - name
        - author
    - work: kahhala
      at: 9/304
      for:
        - name
        - author
    - work: tdv
      at: ragib-pasa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-raghib-basha
  name:
    ar: ديوان راغب باشا
    en: Diwan Raghib Basha
    translit: Dīwān Rāghib Bāshā
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_10180
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahqiq-wa-l-tawfiq
  name:
    ar: التحقيق والتوفيق
    en: al-Tahqiq wa-l-Tawfiq
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 9/304
      for:
        - name
        - author
    - work: hadiyya
      at: 2/334
      for:
        - name
        - author
  review:
    status: model-labelled
