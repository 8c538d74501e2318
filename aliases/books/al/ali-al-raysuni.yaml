- id: fiqh-al-dawa-al-islamiyya-fi-al-gharb
  name:
    ar: فقه الدعوة الإسلامية في الغرب ووجوب تجديدها على الحكمة والوسطية والاعتدال
    en: Fiqh al-Da'wa-l-Islamiyya fi al-Gharb
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1203
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
