- id: al-haqaiq-wa-al-raqaiq
  name:
    ar: الحقائق والرقائق
    en: al-Haqa'iq wa-l-Raqa'iq
    translit: al-Ḥaqāʼiq wa-al-raqāʼiq
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/160
      for:
        - name
        - author
    - work: idah
      at: 1/409
      for:
        - name
        - author
    - work: kahhala
      at: 8/240
      for:
        - name
        - author
    - work: tdv
      at: makkari-muhammed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rihlat-al-mutabattil
  name:
    ar: رحلة المتبتل
    en: Rihlat al-Mutabattil
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 11/181
      for:
        - name
        - author
    - work: hadiyya
      at: 2/160
      for:
        - name
        - author
    - work: idah
      at: 1/551
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lamhat-al-arid-li-takmilat-alfiyyat-ibn-al-farid
  name:
    ar: لمحة العارض لتكملة ألفية ابن الفارض
    en: Lamhat al-Arid li-Takmilat Alfiyyat Ibn al-Farid
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/160
      for:
        - name
        - author
    - work: idah
      at: 2/409
      for:
        - name
        - author
  review:
    status: model-labelled
