- id: sus-al-alima
  name:
    ar: سوس العالمة
    en: Sus al-Alima
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 30038
      publisher: مؤسسة بنشرة
      place: الدار البيضاء
      year: 1404/1984
  review:
    status: model-labelled
