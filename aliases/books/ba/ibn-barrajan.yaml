- id: al-irshad-fi-tafsir-al-quran-ibn-barrajan
  name:
    ar: الإرشاد في تفسير القرآن لابن برجان
    en: al-Irshad fi Tafsir al-Qur'an li-Ibn Barrajan
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 5/226
      for:
        - name
        - author
    - work: hadiyya
      at: 1/570
      for:
        - name
        - author
  review:
    status: model-labelled
