- id: irtiqa-al-rutab-al-aliyya
  name:
    ar: ارتقاء الرتب العلية في ذكر الأنساب الصقلية
    en: Irtiqa al-Rutab al-Aliyya fi Dhikr al-Ansab al-Siqilliyya
    translit: Irtiqāʼ al-rutab al-ʻalīyah fī dhikr al-ansāb al-Ṣiqillīyah
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 6/211
      for:
        - name
        - author
  review:
    status: model-labelled
