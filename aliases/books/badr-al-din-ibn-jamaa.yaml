- id: tadhkirat-al-sami
  name:
    ar: تذكرة السامع والمتكلم في أدب العالم والمتعلم
    en: Tadhkirat al-Sami wa al-Mutakallim
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - تذكرة السامع والمتكلم
      - تذكرة السامع
  editions:
    - shamela: 151180
  review:
    status: model-labelled

- id: tahrir-al-ahkam-ibn-jamaa
  name:
    ar: تحرير الأحكام في تدبير أهل الإسلام
    en: Tahrir al-Ahkam fi Tadbir Ahl al-Islam
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 9685
  review:
    status: model-labelled
