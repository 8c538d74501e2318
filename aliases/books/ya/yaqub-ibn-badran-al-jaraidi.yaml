- id: sukkar-misr-fi-dhawq-ahl-al-asr
  name:
    ar: سكر مصر في ذوق أهل العصر
    en: Sukkar Misr fi Dhawq Ahl al-Asr
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/246
      for:
        - name
        - author
    - work: kashf
      at: 2/994
      for:
        - name
        - author
  review:
    status: model-labelled
