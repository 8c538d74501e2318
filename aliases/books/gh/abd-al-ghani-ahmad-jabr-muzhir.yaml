- id: khutbat-al-jumua-wa-dawruha-fi-tarbiyat-al-umma
  name:
    ar: خطبة الجمعة ودورها في تربية الأمة
    en: Khutbat al-Jumu'a wa-Dawruha fi Tarbiyat al-Umma
  genres:
    - fiqh-topics
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 31069
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1422
      volumes: 1
  review:
    status: model-labelled
