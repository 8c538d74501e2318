- id: al-iqtidab-ala-tariqat-al-masala-wa-al-jawab
  name:
    ar: الاقتضاب على طريقة المسألة والجواب
    en: al-Iqtidab ala Tariqat al-Mas'ala wa-l-Jawab
    translit: al-Iqtiḍāb ʻalá ṭarīqat al-masʼalah wa-al-jawāb
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/391
      for:
        - author
    - work: idah
      at: 2/270
      for:
        - author
    - work: kahhala
      at: 4/223
      for:
        - name
        - author
  review:
    status: model-labelled
