- id: al-rihla-al-ayyashiyya
  name:
    ar: الرحلة العياشية
    en: al-Rihla al-Ayyashiyya
  genres:
    - geography
  prominence: 2
  aliases:
    popular-name:
      - ماء الموائد
  sources:
    - work: kahhala
      at: 6/288
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqtifa-al-athar-bada-dhahab-ahl-al-athar
  name:
    ar: اقتفاء الأثر بعد ذهاب أهل الأثر
    en: Iqtifa al-Athar Ba'da Dhahab Ahl al-Athar
    translit: Iqtifāʼ al-athar baʻda dhahāb ahl al-athar
  genres:
    - bibliography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/478
      for:
        - name
        - author
    - work: idah
      at: 1/111
      for:
        - name
        - author
    - work: kahhala
      at: 6/112
      for:
        - name
        - author
    - work: tdv
      at: ayyasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-dhawi-al-himam-al-aliya
  name:
    ar: تنبيه ذوي الهمم العالية على الزهد في الدنيا الفانية
    en: Tanbih Dhawi al-Himam al-Aliya ala al-Zuhd fi al-Dunya al-Faniya
    translit: Tanbīh dhawī al-himam al-ʻāliyah ʻalá al-zuhd fī al-dunyā al-fāniyah
  genres:
    - piety
  prominence: 2
  sources:
    - work: kahhala
      at: 6/112
      for:
        - name
        - author
    - work: tdv
      at: ayyasi
      for:
        - name
        - author
  review:
    status: model-labelled
