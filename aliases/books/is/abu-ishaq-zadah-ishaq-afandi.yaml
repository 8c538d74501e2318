- id: al-istishfa-fi-tarjamat-al-shifa
  name:
    ar: الاستشفا في ترجمة الشفا
    en: al-Istishfa fi Tarjamat al-Shifa
    translit: al-Istishfā fī tarjamat al-Shifā
  language: ota
  genres:
    - sira
  prominence: 2
  sources:
    - work: tdv
      at: ishak-efendi-ebuishakzade
      for:
        - name
        - author
  review:
    status: model-labelled
