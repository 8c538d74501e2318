- id: taysir-al-masir
  name:
    ar: تيسير المسير في شرح السير الكبير
    en: Taysir al-Masir fi Sharh al-Siyar al-Kabir
    translit: Taysīr al-masīr fī Sharḥ al-Siyar al-kabīr
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    gloss-on:
      - sharh-al-siyar-al-kabir
  sources:
    - work: hadiyya
      at: 2/359
      for:
        - name
        - author
    - work: idah
      at: 1/344
      for:
        - name
        - author
    - work: kahhala
      at: 12/54
      for:
        - name
        - author
    - work: tdv
      at: ayintabi-mehmed-munib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hikma-al-gharra-fi-ahkam-al-ghaza
  name:
    ar: الحكمة الغراء في أحكام الغزاء
    en: al-Hikma al-Gharra fi Ahkam al-Ghaza
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/359
      for:
        - name
        - author
    - work: idah
      at: 1/414
      for:
        - name
        - author
    - work: tdv
      at: ayintabi-mehmed-munib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: safinat-al-fasaha
  name:
    ar: سفينة الفصاحة في الذيل على دوحة المشايخ
    en: Safinat al-Fasaha fi al-Dhayl ala Dawhat al-Mashayikh
  language: ota
  genres:
    - biography
  prominence: 1
  relations:
    continuation-of:
      - dawhat-al-mashayikh
  sources:
    - work: kahhala
      at: 11/256
      for:
        - name
        - author
    - work: hadiyya
      at: 2/360
      for:
        - name
        - author
    - work: idah
      at: 2/17
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
