- id: al-suhub-al-wabila
  name:
    ar: السحب الوابلة على ضرائح الحنابلة
    en: al-Suhub al-Wabila
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - السحب الوابلة
  editions:
    - shamela: 144222
      editor: بكر بن عبد الله أبو زيد وعبد الرحمن بن سليمان العثيمين
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1416/1996
      volumes: 3
  sources:
    - work: kahhala
      at: 10/227
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mulakhkhas-bughyat-al-wuat
  name:
    ar: ملخص بغية الوعاة
    en: Mulakhkhas Bughyat al-Wu'at
  genres:
    - biography
  prominence: 1
  relations:
    abridgement-of:
      - bughyat-al-wuah
  sources:
    - work: kahhala
      at: 10/227
      for:
        - name
        - author
    - work: tdv
      at: ibn-humeyd
      for:
        - name
        - author
  review:
    status: model-labelled
