- id: nuzhat-al-nazar-wa-nukhbat-al-fikar
  name:
    ar: نزهة النظر ونخبة الفكر في شرح لامية العجم
    en: Nuzhat al-Nazar wa-Nukhbat al-Fikar fi Sharh Lamiyyat al-Ajam
    translit: Nuzhat al-naẓar wa-nukhbat al-fikar fī sharḥ Lāmīyat al-ʻAjam
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - lamiyyat-al-ajam
  sources:
    - work: kahhala
      at: 7/226
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahir-fi-al-mawaiz-wa-al-hikayat-wa-al-ahadith-wa-al-dhakhair
  name:
    ar: الزاهر في المواعظ والحكايات والأحاديث والذخائر
    en: al-Zahir fi al-Mawa'iz wa-l-Hikayat wa-l-Ahadith wa-l-Dhakha'ir
    translit: al-Zāhir fī al-mawāʻiẓ wa-al-ḥikāyāt wa-al-aḥādīth wa-al-dhakhāʼir
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/709
      for:
        - name
        - author
    - work: kahhala
      at: 7/226
      for:
        - name
        - author
  review:
    status: model-labelled
