- id: al-jughrafiya-al-munakhiyya-wa-al-nabatiyya
  name:
    ar: الجغرافيا المناخية والنباتية
    en: al-Jughrafiya al-Munakhiyya wa-l-Nabatiyya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 2021
  review:
    status: model-labelled

- id: al-muqaddimat-fi-al-jughrafiya-al-tabiiyya
  name:
    ar: المقدمات في الجغرافيا الطبيعية
    en: al-Muqaddimat fi al-Jughrafiya al-Tabi'iyya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 8569
      publisher: مركز الإسكندرية للكتاب
      volumes: 1
  review:
    status: model-labelled
