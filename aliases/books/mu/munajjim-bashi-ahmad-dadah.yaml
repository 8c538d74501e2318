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
