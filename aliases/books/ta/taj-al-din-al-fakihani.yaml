- id: riyad-al-afham
  name:
    ar: رياض الأفهام في شرح عمدة الأحكام
    en: Riyad al-Afham
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 17350
      editor: نور الدين طالب
      publisher: دار النوادر
      year: 1431/2010
      volumes: 5
  relations:
    commentary-on:
      - umdat-al-ahkam
  ids:
    openiti: 0734IbnCaliTajDinFakihani.RiyadAfham
  sources:
    - work: hadiyya
      at: 1/789
      for:
        - name
        - author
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
      place: الرياض
      year: 1419/1998
  ids:
    openiti: 0734IbnCaliTajDinFakihani.MawridFiCamalMawlid
  sources:
    - work: openiti
      at: 0734IbnCaliTajDinFakihani.MawridFiCamalMawlid
      for:
        - author
    - work: shamela
      at: "36626"
      for:
        - name
        - author
  review:
    status: model-labelled
