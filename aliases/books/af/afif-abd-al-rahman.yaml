- id: al-adab-al-jahili-fi-athar-al-darisin
  name:
    ar: الأدب الجاهلي في آثار الدارسين قديما وحديثا
    en: al-Adab al-Jahili fi Athar al-Darisin
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10000
      publisher: دار الفكر
      year: 1987 CE
      volumes: 1
  review:
    status: model-labelled
