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
      year: 1985 CE
  ids:
    openiti: 0882IbnAhmadShadhiliTunisi.FarahAsma
  sources:
    - work: kahhala
      at: 9/5
      for:
        - name
        - author
  review:
    status: model-labelled
