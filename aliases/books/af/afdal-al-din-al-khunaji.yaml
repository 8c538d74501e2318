- id: al-jumal-fi-al-mantiq
  name:
    ar: الجمل في المنطق
    en: al-Jumal fi al-Mantiq
  genres:
    - logic
  prominence: 2
  editions:
    - shamela: 719
  ids:
    openiti: 0646IbnNamawarKhunaji.JumalFiMantiq
  sources:
    - work: hadiyya
      at: 2/123
      for:
        - author
  review:
    status: model-labelled

- id: kashf-al-asrar-an-ghawamid-al-afkar
  name:
    ar: كشف الأسرار عن غوامض الأفكار
    en: Kashf al-Asrar an Ghawamid al-Afkar
  genres:
    - logic
  prominence: 2
  sources:
    - work: kashf
      at: 2/1486
      for:
        - name
        - author
  review:
    status: model-labelled
