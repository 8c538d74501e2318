- id: kawthar-al-maani-al-darari
  name:
    ar: كوثر المعاني الدراري في كشف خبايا صحيح البخاري
    en: Kawthar al-Ma'ani al-Darari
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 13699
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1415/1995
      volumes: 14
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled
