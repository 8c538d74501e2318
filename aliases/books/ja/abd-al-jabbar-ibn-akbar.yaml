- id: riyad-al-jinan-fi-qawari-al-quran
  name:
    ar: رياض الجنان في قوارع القرآن
    en: Riyad al-Jinan fi Qawari al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/80
      for:
        - name
        - author
    - work: hadiyya
      at: 1/499
      for:
        - name
        - author
    - work: kashf
      at: 1/936
      for:
        - name
        - author
  review:
    status: model-labelled
