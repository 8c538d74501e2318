- id: riyad-al-afham
  name:
    ar: رياض الأفهام في شرح عمدة الأحكام
    en: Riyad al-Afham
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 17350
  relations:
    commentary-on:
      - umdat-al-ahkam
  ids:
    openiti: 0734IbnCaliTajDinFakihani.RiyadAfham
  review:
    status: model-labelled

- id: al-mawrid-fi-amal-al-mawlid
  name:
    ar: المورد في عمل المولد
    en: al-Mawrid fi Amal al-Mawlid
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 36626
      editor: علي بن حسن بن عبد الحميد
      publisher: دار العاصمة
  ids:
    openiti: 0734IbnCaliTajDinFakihani.MawridFiCamalMawlid
  review:
    status: model-labelled
