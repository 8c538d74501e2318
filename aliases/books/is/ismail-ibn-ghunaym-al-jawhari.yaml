- id: bulugh-al-maram-bi-sharh-dibajat-sharh-al-qatr
  name:
    ar: بلوغ المرام بشرح ديباجة شرح القطر
    en: Bulugh al-Maram bi-Sharh Dibajat Sharh al-Qatr
    translit: Bulūgh al-marām bi-sharḥ dībājat Sharḥ al-Qaṭr
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 2/285
      for:
        - name
        - author
    - work: fihrist
      at: work_7559
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hulal-al-istifa
  name:
    ar: حلل الاصطفا بشيم المصطفى
    en: Hulal al-Istifa bi-Shiyam al-Mustafa
    translit: Ḥulal al-iṣṭifā bi-shiyam al-Muṣṭafá
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/220
      for:
        - name
        - author
    - work: idah
      at: 1/418
      for:
        - name
        - author
    - work: kahhala
      at: 2/285
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-abwab-al-muqfala-an-mabahith-al-basmala
  name:
    ar: فتح الأبواب المقفلة عن مباحث البسملة
    en: Fath al-Abwab al-Muqfala an Mabahith al-Basmala
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 2/285
      for:
        - name
        - author
    - work: hadiyya
      at: 1/220
      for:
        - name
        - author
    - work: idah
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihraz-al-sad-bi-injaz-al-wad-bi-masail-amma-bad
  name:
    ar: إحراز السعد بإنجاز الوعد بمسائل أما بعد
    en: Ihraz al-Sa'd bi-Injaz al-Wa'd bi-Masa'il Amma Ba'd
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 2/285
      for:
        - name
        - author
    - work: hadiyya
      at: 1/220
      for:
        - name
        - author
  review:
    status: model-labelled
