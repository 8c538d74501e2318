- id: tathbit-al-imama-li-al-fatimi
  name:
    ar: تثبيت الإمامة للفاطمي
    en: Tathbit al-Imama li-l-Fatimi
    translit: Tathbīt al-imāmah lil-Fāṭimī
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0341MansurBiAllah.TathbitImama
  sources:
    - work: openiti
      at: 0341MansurBiAllah.TathbitImama
      for:
        - name
        - author
  review:
    status: model-labelled
