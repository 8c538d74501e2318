- id: akhbar-umar-ibn-abi-rabia
  name:
    ar: أخبار عمر بن أبي ربيعة
    en: Akhbar Umar ibn Abi Rabi'a
    translit: Akhbār ʻUmar ibn Abī Rabīʻah
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/28
      for:
        - name
        - author
    - work: hadiyya
      at: 1/675
      for:
        - author
      says:
        name: اخبار عمر بن ربيعة
    - work: kahhala
      at: 7/236
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munaqadat-al-shuara
  name:
    ar: مناقضات الشعراء
    en: Munaqadat al-Shu'ara
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/236
      for:
        - name
        - author
    - work: hadiyya
      at: 1/675
      for:
        - name
        - author
    - work: idah
      at: 2/562
      for:
        - name
        - author
  review:
    status: model-labelled
