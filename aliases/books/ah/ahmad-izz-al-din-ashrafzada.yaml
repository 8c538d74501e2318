- id: anis-al-janan-fi-tafsir-al-quran
  name:
    ar: أنيس الجنان في تفسير القرآن
    en: Anis al-Janan fi Tafsir al-Qur'an
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 2/80
      for:
        - name
        - author
    - work: hadiyya
      at: 1/173
      for:
        - name
        - author
    - work: idah
      at: 1/148
      for:
        - name
        - author
  review:
    status: model-labelled
