- id: al-madaih-al-nabawiyya-fi-adab-al-qarnayn-al-sadis-wa-al-sabi
  name:
    ar: المدائح النبوية في أدب القرنين السادس والسابع للهجرة
    en: al-Mada'ih al-Nabawiyya fi Adab al-Qarnayn al-Sadis wa-l-Sabi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 23672
  review:
    status: model-labelled
