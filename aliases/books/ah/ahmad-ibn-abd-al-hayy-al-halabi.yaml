- id: al-sayf-al-saqil
  name:
    ar: السيف الصقيل في الانتصار لمدح الرب الجليل
    en: al-Sayf al-Saqil fi al-Intisar li-Madh al-Rabb al-Jalil
    translit: al-Sayf al-ṣaqīl fī al-intiṣār li-madḥ al-Rabb al-jalīl
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/168
      for:
        - name
        - author
    - work: idah
      at: 2/36
      for:
        - name
        - author
    - work: kahhala
      at: 1/263
      for:
        - name
        - author
    - work: tdv
      at: halebi-ahmed-b-abdulhay
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hulal-al-sundusiyya
  name:
    ar: الحلل السندسية في المقامات الأحمدية القدسية
    en: al-Hulal al-Sundusiyya fi al-Maqamat al-Ahmadiyya al-Qudsiyya
    translit: al-Ḥulal al-sundusīyah fī al-maqāmāt al-Aḥmadīyah al-qudsīyah
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/168
      for:
        - name
        - author
    - work: idah
      at: 1/418
      for:
        - name
        - author
    - work: kahhala
      at: 1/263
      for:
        - name
        - author
    - work: tdv
      at: halebi-ahmed-b-abdulhay
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nafis-wa-l-nur-al-anis
  name:
    ar: الدر النفيس والنور الأنيس في مناقب مولانا إدريس بن إدريس
    en: al-Durr al-Nafis wa-l-Nur al-Anis fi Manaqib Mawlana Idris ibn Idris
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/263
      for:
        - name
        - author
    - work: hadiyya
      at: 1/168
      for:
        - author
      says:
        name: الدر النفيس في مناقب مولانا إدريس
    - work: idah
      at: 1/454
      for:
        - author
      says:
        name: الدر النفيس في مناقب مولانا ادريس
  review:
    status: model-labelled

- id: kashf-al-litham-an-arais-niam-allah-taala-wa-niam-rasulih
  name:
    ar: كشف اللثام عن عرائس نعم الله تعالى ونعم رسوله
    en: Kashf al-Litham an Ara'is Ni'am Allah Ta'ala wa-Ni'am Rasulih
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 1/263
      for:
        - author
      says:
        name: كشف اللثام عن عرائس نعم الله ونعم رسوله
    - work: hadiyya
      at: 1/168
      for:
        - author
      says:
        name: كشف اللثام على نعم الله ونعم رسوله
    - work: idah
      at: 2/365
      for:
        - author
      says:
        name: كشف اللثام على نعم الله ونعم رسوله
    - work: tdv
      at: halebi-ahmed-b-abdulhay
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manahil-al-shifa-fi-ruya-al-mustafa
  name:
    ar: مناهل الشفا في رؤيا المصطفى
    en: Manahil al-Shifa fi Ru'ya al-Mustafa
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/169
      for:
        - name
        - author
    - work: idah
      at: 2/564
      for:
        - name
        - author
    - work: tdv
      at: halebi-ahmed-b-abdulhay
      for:
        - name
        - author
  review:
    status: model-labelled
