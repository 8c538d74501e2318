- id: al-mustasfa-fi-sunan-al-mustafa
  name:
    ar: المستصفى في سنن المصطفى
    en: al-Mustasfa fi Sunan al-Mustafa
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/99
      for:
        - name
        - author
  review:
    status: model-labelled
