- id: al-risala-al-mustatrafa
  name:
    ar: الرسالة المستطرفة لبيان مشهور كتب السنة المشرفة
    en: al-Risala al-Mustatrafa
  genres:
    - bibliography
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الرسالة المستطرفة
  editions:
    - shamela: 7636
  review:
    status: model-labelled

- id: nazm-al-mutanathir
  name:
    ar: نظم المتناثر من الحديث المتواتر
    en: Nazm al-Mutanathir
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - نظم المتناثر
  editions:
    - shamela: 7016
  review:
    status: model-labelled
