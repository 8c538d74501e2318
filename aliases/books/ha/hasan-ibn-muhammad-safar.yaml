- id: nazarat-istishrafiyya-fi-fiqh-al-alaqat-al-insaniyya
  name:
    ar: نظرات استشرافية في فقه العلاقات الإنسانية بين المسلمين وغير المسلمين
    en: Nazarat Istishrafiyya fi Fiqh al-Alaqat al-Insaniyya
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 1243
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
