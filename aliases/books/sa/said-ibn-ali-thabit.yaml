- id: al-jawanib-al-ilamiyya-fi-khutab-al-rasul
  name:
    ar: الجوانب الإعلامية في خطب الرسول
    en: al-Jawanib al-I'lamiyya fi Khutab al-Rasul
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31504
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1417
      volumes: 1
  review:
    status: model-labelled
