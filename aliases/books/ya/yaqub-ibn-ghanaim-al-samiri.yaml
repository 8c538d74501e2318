- id: al-madkhal-ila-ilm-al-mantiq-wa-al-tabii-wa-al-ilahi
  name:
    ar: المدخل إلى علم المنطق والطبيعي والإلهي
    en: al-Madkhal ila Ilm al-Mantiq wa-l-Tabi'i wa-l-Ilahi
    translit: al-Madkhal ilá ʻilm al-manṭiq wa-al-ṭabīʻī wa-al-ilāhī
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/545
      for:
        - name
        - author
    - work: kahhala
      at: 13/252
      for:
        - name
        - author
  review:
    status: model-labelled
