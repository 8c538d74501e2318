- id: majmuat-al-wathaiq-al-siyasiyya
  name:
    ar: مجموعة الوثائق السياسية للعهد النبوي والخلافة الراشدة
    en: Majmu'at al-Watha'iq al-Siyasiyya
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - مجموعة الوثائق السياسية
      - الوثائق السياسية
  editions:
    - shamela: 23667
  review:
    status: model-labelled
