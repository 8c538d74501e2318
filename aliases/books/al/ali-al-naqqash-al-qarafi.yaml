- id: umdat-al-hudhdhaq-fi-al-amal-fi-sair-al-afaq
  name:
    ar: عمدة الحذاق في العمل في سائر الآفاق
    en: Umdat al-Hudhdhaq fi al-Amal fi Sa'ir al-Afaq
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/126
      for:
        - name
        - author
  review:
    status: model-labelled
