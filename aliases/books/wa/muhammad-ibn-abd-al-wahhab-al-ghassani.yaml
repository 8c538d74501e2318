- id: rihlat-al-wazir
  name:
    ar: رحلة الوزير في افتكاك الأسير
    en: Rihlat al-Wazir fi Iftikak al-Asir
    translit: Riḥlat al-wazīr fī iftikāk al-asīr
  genres:
    - geography
  prominence: 2
  sources:
    - work: tdv
      at: gassani-muhammed-b-abdulvehhab
      for:
        - name
        - author
  review:
    status: model-labelled
