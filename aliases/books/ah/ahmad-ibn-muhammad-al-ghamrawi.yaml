- id: al-durra-al-latifa-fi-madhhab-al-imam-abi-hanifa
  name:
    ar: الدرة اللطيفة في مذهب الإمام أبي حنيفة
    en: al-Durra al-Latifa fi Madhhab al-Imam Abi Hanifa
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/143
      for:
        - name
        - author
    - work: hadiyya
      at: 1/187
      for:
        - name
        - author
  review:
    status: model-labelled
