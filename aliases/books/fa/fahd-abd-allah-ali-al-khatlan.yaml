- id: al-ahadith-wa-al-athar-al-warida-fi-nikah-al-muta
  name:
    ar: الأحاديث والآثار الواردة في نكاح المتعة دراية ورواية
    en: al-Ahadith wa-l-Athar al-Warida fi Nikah al-Mut'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 980
  review:
    status: model-labelled
