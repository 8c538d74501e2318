- id: al-minah-al-aliyya-fi-bayan-al-sunan-al-yawmiyya
  name:
    ar: المنح العلية في بيان السنن اليومية
    en: al-Minah al-Aliyya fi Bayan al-Sunan al-Yawmiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1159
      publisher: مكتبة دار الحجاز
      year: 1443/2022
  review:
    status: model-labelled
