- id: tahqiq-al-maqam-fima-yataallaq-bi-awqat-al-nahy
  name:
    ar: تحقيق المقام فيما يتعلق بأوقات النهي عن الصلاة من أحكام
    en: Tahqiq al-Maqam fima Yata'allaq bi-Awqat al-Nahy
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12144
  review:
    status: model-labelled
