- id: tadhkirat-al-suwwam
  name:
    ar: تذكرة الصوام بشيء من فضائل الصيام والقيام وما يتعلق بهما من أحكام
    en: Tadhkirat al-Suwwam
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 30926
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1421
      volumes: 1
  review:
    status: model-labelled
