- id: al-nutaf-fi-al-fatawa
  name:
    ar: النتف في الفتاوى
    en: al-Nutaf fi al-Fatawa
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 6178
      editor: صلاح الدين الناهي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1404/1984
      volumes: 2
  ids:
    openiti: 0461IbnHusaynSughdi.NutafFifatawa
  sources:
    - work: kahhala
      at: 7/79
      for:
        - name
        - author
  review:
    status: model-labelled
