- id: ifadat-al-mubtadi-al-mustafid
  name:
    ar: إفادة المبتدي المستفيد في حكم إتيان المأموم بالتسميع
    en: Ifadat al-Mubtadi al-Mustafid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17845
  ids:
    openiti: 0900IbnMuhammadBurhanDinQabibati.IfadatMubtadi
  review:
    status: model-labelled

- id: al-taliq-al-rashiq-fi-al-takhattum-bi-al-aqiq
  name:
    ar: التعليق الرشيق في التختم بالعقيق
    en: al-Ta'liq al-Rashiq fi al-Takhattum bi-l-Aqiq
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26961
      editor: جمال عزون
      publisher: دار التوحيد
  ids:
    openiti: 0900IbnMuhammadBurhanDinQabibati.TacliqRashiq
  review:
    status: model-labelled

- id: risala-fi-man-yaddai-anna-min-dhurriyyat-al-abbas
  name:
    ar: رسالة فيمن يدعي أن من ذرية العباس حمزة الخلف
    en: Risala fi-Man Yadda'i anna min Dhurriyyat al-Abbas
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 27090
      editor: جمال عزون
      publisher: دار التوحيد
  ids:
    openiti: 0900IbnMuhammadBurhanDinQabibati.Risala
  review:
    status: model-labelled

- id: ujalat-al-imla
  name:
    ar: عجالة الإملاء على الترغيب والترهيب
    en: Ujalat al-Imla
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 97928
      publisher: المعارف
  relations:
    study-of:
      - al-targhib-wa-al-tarhib
  ids:
    openiti: 0900IbnMuhammadBurhanDinQabibati.CajalatImla
  review:
    status: model-labelled
