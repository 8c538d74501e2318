- id: al-jihad-bayna-aqidat-al-muslimin-wa-shubah-al-mustashriqin
  name:
    ar: الجهاد بين عقيدة المسلمين وشبه المستشرقين
    en: al-Jihad bayna Aqidat al-Muslimin wa-Shubah al-Mustashriqin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10333
  review:
    status: model-labelled
