- id: al-fawaid-al-latifa-fi-sharh-al-basmala-al-sharifa
  name:
    ar: الفوائد اللطيفة في شرح البسملة الشريفة
    en: al-Fawa'id al-Latifa fi Sharh al-Basmala al-Sharifa
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 6/118
      for:
        - name
        - author
    - work: hadiyya
      at: 1/484
      for:
        - name
        - author
  review:
    status: model-labelled
