- id: jami-al-duwal
  name:
    ar: جامع الدول
    en: Jami al-Duwal
    translit: Jāmiʻ al-duwal
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: muneccimbasi-ahmed-dede
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-bayan-fi-daqaiq-ilm-al-bayan
  name:
    ar: غاية البيان في دقائق علم البيان
    en: Ghayat al-Bayan fi Daqa'iq Ilm al-Bayan
    translit: Ghāyat al-bayān fī daqāʼiq ʻilm al-bayān
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: tdv
      at: muneccimbasi-ahmed-dede
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasilat-al-wusul-ila-marifat-al-haml-wa-l-mahmul
  name:
    ar: وسيلة الوصول إلى معرفة الحمل والمحمول
    en: Wasilat al-Wusul ila Ma'rifat al-Haml wa-l-Mahmul
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 2/55
      for:
        - name
        - author
    - work: hadiyya
      at: 1/167
      for:
        - name
        - author
    - work: idah
      at: 2/709
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fayd-al-haram-fi-adab-al-mutalaa
  name:
    ar: فيض الحرم في آداب المطالعة
    en: Fayd al-Haram fi Adab al-Mutala'a
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/55
      for:
        - name
        - author
    - work: hadiyya
      at: 1/167
      for:
        - name
        - author
  review:
    status: model-labelled
