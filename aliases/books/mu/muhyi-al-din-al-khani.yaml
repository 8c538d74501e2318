- id: husn-al-bayan-fi-tafsir-mufradat-min-al-quran
  name:
    ar: حسن البيان في تفسير مفردات من القرآن
    en: Husn al-Bayan fi Tafsir Mufradat min al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/206
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-jinan-fi-adab-al-quran
  name:
    ar: نور الجنان في آداب القرآن
    en: Nur al-Jinan fi Adab al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/206
      for:
        - name
        - author
  review:
    status: model-labelled
