- id: al-azhar-fi-dhikr-al-jafar-ibn-abi-talib
  name:
    ar: الأزهر في ذكر آل جعفر بن أبي طالب
    en: al-Azhar fi Dhikr Al Ja'far ibn Abi Talib
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/39
      for:
        - name
        - author
  review:
    status: model-labelled
