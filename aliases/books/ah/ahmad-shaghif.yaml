- id: ithaf-al-qari-bi-sadd-bayadat-fath-al-bari
  name:
    ar: إتحاف القاري بسد بياضات فتح الباري
    en: Ithaf al-Qari bi-Sadd Bayadat Fath al-Bari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 115119
      publisher: دار الوطن
      place: الرياض
      year: 1420/1999
  relations:
    study-of:
      - fath-al-bari
  review:
    status: model-labelled
