- id: umdat-al-talib-fi-ansab-al-abi-talib
  name:
    ar: عمدة الطالب في أنساب آل أبي طالب
    en: Umdat al-Talib fi Ansab Al Abi Talib
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/124
      for:
        - author
  review:
    status: model-labelled
