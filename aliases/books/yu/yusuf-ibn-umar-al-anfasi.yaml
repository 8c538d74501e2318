- id: taqyid-ala-al-risala-yusuf-ibn-umar-al-anfasi
  name:
    ar: تقييد على الرسالة ليوسف بن عمر الأنفاسي
    en: Taqyid ala al-Risala li-Yusuf ibn Umar al-Anfasi
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  sources:
    - work: kahhala
      at: 13/320
      for:
        - name
        - author
  review:
    status: model-labelled
