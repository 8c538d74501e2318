- id: uqud-al-juman-fi-saltanat-al-uthman
  name:
    ar: عقود الجمان في سلطنة آل عثمان
    en: Uqud al-Juman fi Saltanat Al Uthman
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 11/34
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-fudala-al-zaman
  name:
    ar: إتحاف فضلاء الزمن بتاريخ ولاية بني الحسن
    en: Ithaf Fudala al-Zaman bi-Tarikh Wilayat Bani al-Hasan
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 11/34
      for:
        - name
        - author
  review:
    status: model-labelled
