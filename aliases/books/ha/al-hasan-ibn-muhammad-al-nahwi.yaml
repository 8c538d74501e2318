- id: al-tadhkira-al-fakhira
  name:
    ar: التذكرة الفاخرة
    en: al-Tadhkira al-Fakhira
  genres:
    - zaydi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 3/280
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taysir-fi-al-tafsir-li-al-hasan-ibn-muhammad-al-nahwi
  name:
    ar: التيسير في التفسير للحسن بن محمد النحوي
    en: al-Taysir fi al-Tafsir li-l-Hasan ibn Muhammad al-Nahwi
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 3/280
      for:
        - name
        - author
  review:
    status: model-labelled
