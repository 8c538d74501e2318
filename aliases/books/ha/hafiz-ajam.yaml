- id: madinat-al-ilm-li-hafiz-ajam
  name:
    ar: مدينة العلم لحافظ عجم
    en: Madinat al-Ilm li-Hafiz Ajam
    translit: Madīnat al-ʻilm li-Ḥāfiẓ ʻAjam
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kashf
      at: 2/1645
      for:
        - name
        - author
    - work: hadiyya
      at: 2/243
      for:
        - name
        - author
    - work: kahhala
      at: 8/272
      for:
        - name
        - author
    - work: tdv
      at: hafiz-i-acem
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irja-al-ilm-ila-nuqta
  name:
    ar: إرجاع العلم إلى نقطة
    en: Irja al-Ilm ila Nuqta
  genres:
    - compendia
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/243
      for:
        - name
        - author
    - work: tdv
      at: hafiz-i-acem
      for:
        - name
        - author
  review:
    status: model-labelled
