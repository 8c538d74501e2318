- id: fath-al-qarib-al-mujib-ala-al-targhib-wa-al-tarhib
  name:
    ar: فتح القريب المجيب على الترغيب والترهيب
    en: Fath al-Qarib al-Mujib ala al-Targhib wa-l-Tarhib
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 660
      year: 1439/2018
      volumes: 15
  relations:
    commentary-on:
      - al-targhib-wa-al-tarhib
  sources:
    - work: shamela
      at: "660"
      for:
        - name
        - author
  review:
    status: model-labelled
