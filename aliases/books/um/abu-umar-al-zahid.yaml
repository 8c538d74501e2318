- id: al-asharat-fi-gharib-al-lugha
  name:
    ar: العشرات في غريب اللغة
    en: al-Asharat fi Gharib al-Lugha
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7053
      editor: يحيى عبد الرؤوف جبر
      publisher: المطبعة الوطنية
  ids:
    openiti: 0345IbnCabdWahidGhulamThaclab.CasharatFiGharibLugha
  review:
    status: model-labelled

- id: al-maqsur-wa-al-mamdud-abu-umar-al-zahid
  name:
    ar: المقصور والممدود
    en: al-Maqsur wa-l-Mamdud
  attribution: disputed
  attribution_note: It is published as ascribed to Abu Umar al-Zahid.
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 14569
  ids:
    openiti: 0345IbnCabdWahidGhulamThaclab.MaqsurWaMamdud
  review:
    status: model-labelled

- id: yaqutat-al-sirat
  name:
    ar: ياقوتة الصراط في تفسير غريب القرآن
    en: Yaqutat al-Sirat
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 6887
      publisher: مكتبة العلوم والحكم
  ids:
    openiti: 0345IbnCabdWahidGhulamThaclab.YaqutatSirat
  review:
    status: model-labelled
