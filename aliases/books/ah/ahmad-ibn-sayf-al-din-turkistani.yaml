- id: al-hiwar-maa-ashab-al-adyan
  name:
    ar: الحوار مع أصحاب الأديان مشروعيته وشروطه وآدابه
    en: al-Hiwar ma'a Ashab al-Adyan
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1132
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
