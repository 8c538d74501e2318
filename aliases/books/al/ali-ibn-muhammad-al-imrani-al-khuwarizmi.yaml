- id: ishtiqaq-asma-al-mawadi-wa-al-buldan
  name:
    ar: اشتقاق أسماء المواضع والبلدان
    en: Ishtiqaq Asma al-Mawadi wa-l-Buldan
    translit: Ishtiqāq asmāʼ al-mawāḍiʻ wa-al-buldān
  genres:
    - geography
  prominence: 1
  sources:
    - work: kashf
      at: 1/102
      for:
        - name
        - author
    - work: hadiyya
      at: 1/698
      for:
        - author
      says:
        name: اشتقاق أسماء
    - work: kahhala
      at: 7/215
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shamarikh-al-durar-fi-tafsir-al-ay-wa-l-suwar
  name:
    ar: شماريخ الدرر في تفسير الآي والسور
    en: Shamarikh al-Durar fi Tafsir al-Ay wa-l-Suwar
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 7/215
      for:
        - name
        - author
    - work: hadiyya
      at: 1/698
      for:
        - name
        - author
  review:
    status: model-labelled
