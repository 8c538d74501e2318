- id: al-jihad-bayna-aqidat-al-muslimin-wa-shubah-al-mustashriqin
  name:
    ar: الجهاد بين عقيدة المسلمين وشبه المستشرقين
    en: al-Jihad bayna Aqidat al-Muslimin wa-Shubah al-Mustashriqin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10333
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1405/1985
  review:
    status: model-labelled
