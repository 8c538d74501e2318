- id: al-adilla-al-asliyya-al-usuliyya
  name:
    ar: الأدلة الأصلية الأصولية
    en: al-Adilla al-Asliyya al-Usuliyya
  genres:
    - legal-maxims
  prominence: 1
  sources:
    - work: kahhala
      at: 10/40
      for:
        - name
        - author
  review:
    status: model-labelled
