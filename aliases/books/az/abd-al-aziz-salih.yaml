- id: al-sharq-al-adna-al-qadim
  name:
    ar: الشرق الأدنى القديم في مصر والعراق
    en: al-Sharq al-Adna al-Qadim
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 2113
      publisher: مكتبة دار الزمان
  review:
    status: model-labelled

- id: tarikh-shibh-al-jazira-al-arabiyya-fi-usuriha-al-qadima
  name:
    ar: تاريخ شبه الجزيرة العربية في عصورها القديمة
    en: Tarikh Shibh al-Jazira al-Arabiyya fi Usuriha al-Qadima
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 11078
      publisher: مكتبة الأنجلو المصرية
  review:
    status: model-labelled
