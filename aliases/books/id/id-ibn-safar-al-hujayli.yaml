- id: tahqiq-al-maqam-fima-yataallaq-bi-awqat-al-nahy
  name:
    ar: تحقيق المقام فيما يتعلق بأوقات النهي عن الصلاة من أحكام
    en: Tahqiq al-Maqam fima Yata'allaq bi-Awqat al-Nahy
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12144
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1990-1993 CE
  review:
    status: model-labelled
