- id: kamal-al-din-al-islami
  name:
    ar: كمال الدين الإسلامي وحقيقته ومزاياه
    en: Kamal al-Din al-Islami
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31573
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1418
      volumes: 1
  review:
    status: model-labelled

- id: min-ahkam-al-fiqh-al-islami
  name:
    ar: من أحكام الفقه الإسلامي وما جاء في المعاملات الربوية وأحكام المداينة
    en: Min Ahkam al-Fiqh al-Islami
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 4924
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1409/1989
  review:
    status: model-labelled
