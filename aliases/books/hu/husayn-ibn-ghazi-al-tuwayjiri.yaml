- id: al-ahadith-al-warida-fi-ahsan-al-nas
  name:
    ar: الأحاديث الواردة في أحسن الناس
    en: al-Ahadith al-Warida fi Ahsan al-Nas
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 30032
  review:
    status: model-labelled

- id: al-ahadith-al-warida-fi-al-ibtila
  name:
    ar: الأحاديث الواردة في الابتلاء
    en: al-Ahadith al-Warida fi al-Ibtila
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 30033
  review:
    status: model-labelled

- id: al-ahadith-al-warida-fi-al-tahdhir-min-al-shirk
  name:
    ar: الأحاديث الواردة في التحذير من الشرك وبيان خطره
    en: al-Ahadith al-Warida fi al-Tahdhir min al-Shirk
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 30034
  review:
    status: model-labelled

- id: al-ahadith-al-warida-fi-al-ayn
  name:
    ar: الأحاديث الواردة في العين حقيقتها والوقاية والعلاج
    en: al-Ahadith al-Warida fi al-Ayn
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 30035
  review:
    status: model-labelled

- id: al-ahadith-al-warida-fi-dhikr-ahkam-al-shayb
  name:
    ar: الأحاديث الواردة في ذكر أحكام الشيب وبيان فضله
    en: al-Ahadith al-Warida fi Dhikr Ahkam al-Shayb
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 30036
  review:
    status: model-labelled
