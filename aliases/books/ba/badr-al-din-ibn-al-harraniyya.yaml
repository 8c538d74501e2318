- id: al-tuhfa-al-sharifa-fi-madhhab-al-habr-abi-hanifa
  name:
    ar: التحفة الشريفة في مذهب الحبر أبي حنيفة
    en: al-Tuhfa al-Sharifa fi Madhhab al-Habr Abi Hanifa
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/176
      for:
        - name
        - author
    - work: hadiyya
      at: 2/409
      for:
        - name
        - author
  review:
    status: model-labelled
