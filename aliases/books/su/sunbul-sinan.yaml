- id: al-risala-al-tahqiqiyya-li-sunbul-sinan
  name:
    ar: الرسالة التحقيقية لسنبل سنان
    en: al-Risala al-Tahqiqiyya li-Sunbul Sinan
    translit: al-Risālah al-taḥqīqīyah li-Sunbul Sinān
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: sunbul-sinan
      for:
        - name
        - author
  review:
    status: model-labelled
