- id: kashf-al-ghumma-an-iftiraq-al-umma
  name:
    ar: كشف الغمة عن افتراق الأمة
    en: Kashf al-Ghumma an Iftiraq al-Umma
    translit: Kashf al-ghummah ʻan iftirāq al-ummah
  genres:
    - sects
  prominence: 2
  sources:
    - work: kahhala
      at: 5/292
      for:
        - name
        - author
    - work: tdv
      at: cankirili-sadreddin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mufi-fi-al-nahw-al-kufi
  name:
    ar: الموفي في النحو الكوفي
    en: al-Mufi fi al-Nahw al-Kufi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 5/292
      for:
        - name
        - author
    - work: tdv
      at: cankirili-sadreddin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
