- id: al-sunan-wa-al-mubtadaat
  name:
    ar: السنن والمبتدعات المتعلقة بالأذكار والصلوات
    en: al-Sunan wa-l-Mubtada'at
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - السنن والمبتدعات
  editions:
    - shamela: 6884
      editor: محمد خليل هراس
      publisher: دار الفكر
  review:
    status: model-labelled

- id: hukm-al-qiraa-ala-al-amwat
  name:
    ar: حكم القراءة على الأموات
    en: Hukm al-Qira'a ala al-Amwat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10169
      editor: محمود مهدي الاستامبولي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
