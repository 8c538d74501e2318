- id: firdaws-al-hikma-fi-ilm-al-kimiya
  name:
    ar: فردوس الحكمة في علم الكيمياء
    en: Firdaws al-Hikma fi Ilm al-Kimiya
    translit: Firdaws al-ḥikmah fī ʻilm al-kīmiyāʼ
  attribution: disputed
  attribution_note: Modern scholars doubt that the alchemical writings under his name are his.
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1254
      for:
        - name
        - author
    - work: hadiyya
      at: 1/343
      for:
        - name
        - author
    - work: kahhala
      at: 4/98
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sirr-al-badi-fi-fakk-al-ramz-al-mani
  name:
    ar: السر البديع في فك الرمز المنيع
    en: al-Sirr al-Badi fi Fakk al-Ramz al-Mani
  attribution: disputed
  attribution_note: The alchemical writings under his name are widely thought to be later works.
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/343
      for:
        - name
        - author
    - work: kashf
      at: 2/986
      for:
        - name
        - author
  review:
    status: model-labelled
