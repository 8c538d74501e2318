- id: mawduat-khutbat-al-jumua
  name:
    ar: موضوعات خطبة الجمعة
    en: Mawdu'at Khutbat al-Jumu'a
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31072
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
      volumes: 1
  review:
    status: model-labelled

- id: waqi-al-mara-qabla-al-islam
  name:
    ar: واقع المرأة قبل الإسلام
    en: Waqi al-Mar'a qabla al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1919
  review:
    status: model-labelled
