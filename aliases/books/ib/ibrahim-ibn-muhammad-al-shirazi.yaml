- id: al-urwa-al-wuthqa-fi-tafsir-al-quran-ibrahim-ibn-muhammad-al-shirazi
  name:
    ar: العروة الوثقى في تفسير القرآن لإبراهيم بن محمد الشيرازي
    en: al-Urwa al-Wuthqa fi Tafsir al-Qur'an li-Ibrahim ibn Muhammad al-Shirazi
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 1/80
      for:
        - name
        - author
  review:
    status: model-labelled
