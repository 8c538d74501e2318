- id: al-tarikh-al-jami-li-abi-abd-al-rahman-al-utaqi
  name:
    ar: التاريخ الجامع لأبي عبد الرحمن العتقي
    en: al-Tarikh al-Jami li-Abi Abd al-Rahman al-Utaqi
    translit: al-Tārīkh al-jāmiʻ li-Abī ʻAbd al-Raḥmān al-ʻUtaqī
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/55
      for:
        - name
        - author
    - work: kahhala
      at: 10/244
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sabab-li-ilm-al-arab
  name:
    ar: السبب لعلم العرب
    en: al-Sabab li-Ilm al-Arab
    translit: al-Sabab li-ʻilm al-ʻArab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/55
      for:
        - name
        - author
    - work: kahhala
      at: 10/244
      for:
        - name
        - author
  review:
    status: model-labelled
