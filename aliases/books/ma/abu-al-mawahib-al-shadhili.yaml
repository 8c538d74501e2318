- id: farah-al-asma-bi-rukhas-al-sama
  name:
    ar: فرح الأسماع برخص السماع
    en: Farah al-Asma bi-Rukhas al-Sama
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1598
      editor: محمد الشريف الرحموني
      publisher: الدار العربية للكتاب
  ids:
    openiti: 0882IbnAhmadShadhiliTunisi.FarahAsma
  review:
    status: model-labelled
